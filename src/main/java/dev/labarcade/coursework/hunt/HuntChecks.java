package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Hunt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How a student's hunt is checked. */
final class HuntChecks implements GameChecks {
    /** With dice of its own, a program hits with its first dig once in 25 games. */
    private static final int TRIES_AT_A_TIME = 6;

    /** Lists the rules. The last is only for the extra with several treasures. */
    @Override
    public List<Rule> rules(Options options) {
        return HuntRules.ALL.stream()
                .filter(rule -> !rule.equals(HuntRules.TREASURES) || options.number(Hunt.TREASURES) > 1)
                .toList();
    }

    /** Makes the cases. */
    @Override
    public List<TestCase> cases(Setup setup, CaseRandomizer random) {
        return new HuntCases(setup, random).all();
    }

    @Override
    public List<TestCase> samples(Setup setup, CaseRandomizer random) {
        return new HuntCases(setup, random).samples();
    }

    /** Quits at either prompt. */
    @Override
    public List<String> closing() {
        return List.of("q");
    }

    /** Follows each game, and then tests its fields and its treasure. */
    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedHunt> hunts = follow(games, evidence);
        hunts.forEach(hunt -> new FieldRules(hunt, evidence).check());
        new TreasureRules(hunts.stream().filter(hunt -> !hunt.tries().isEmpty()).toList(), evidence).check();
    }

    private static List<ObservedHunt> follow(List<ObservedGame> games, Evidence evidence) {
        return games.stream()
                .flatMap(game -> new HuntRules(game, evidence).follow().stream())
                .toList();
    }

    /** Digs first where the program last had its treasure, until it has been seen to win with one try. */
    @Override
    public List<TestCase> moreCases(List<ObservedGame> games) {
        List<ObservedHunt> won = follow(games, new Evidence()).stream()
                .filter(hunt -> hunt.treasures() == 1 && hunt.isWon())
                .toList();
        if (won.isEmpty() || won.stream().anyMatch(hunt -> hunt.tries().size() == 1)) {
            return List.of();
        }
        ObservedHunt smallest =
                Collections.min(won, Comparator.comparingInt(hunt -> hunt.size().area()));
        List<String> lines = new ArrayList<>(smallest.start().given().lines());
        lines.add(smallest.lastStep().given().command());
        return Collections.nCopies(
                TRIES_AT_A_TIME,
                new TestCase(TestCase.Aim.RULES, smallest.game().setup().seed(), lines));
    }

    /** Lines of letters and marks belong to the field. */
    @Override
    public boolean isArt(String line) {
        return ObservedField.isArt(line);
    }

    /** A field has at least three lines. */
    @Override
    public boolean isBoard(String art) {
        return ObservedField.of(art).isPresent();
    }

    /** A field is spaced as ours is, with the letters and marks that it has. */
    @Override
    public String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        int cellWidth = step.given().setup().options().get(Hunt.MARKS).equals("distance") ? 3 : 2;
        return step.items().stream()
                .map(item -> item.isBoard()
                        ? ObservedField.of(item.text()).orElseThrow().redraw(cellWidth)
                        : step.exactText(item))
                .collect(Collectors.joining());
    }
}
