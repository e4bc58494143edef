package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Hunt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Provides the test cases and the checks for a student's version of The Troll's Treasure. */
final class HuntChecks implements GameChecks {
    /**
     * The number of games that {@link #moreCases} asks for at a time. The checker needs a game that is won with the
     * first dig, to test the message for that win. If a program ignores the random seed, the checker cannot predict
     * where the treasure is. It can only play again and again until a first dig is lucky.
     */
    private static final int TRIES_AT_A_TIME = 6;

    /** Returns the hunt's rules. The {@code treasures} rule is included only if the game has several treasures. */
    @Override
    public List<Rule> rules(Options options) {
        return HuntRules.ALL.stream()
                .filter(rule -> !rule.equals(HuntRules.TREASURES) || options.number(Hunt.TREASURES) > 1)
                .toList();
    }

    @Override
    public List<TestCase> cases(Setup setup, TestCaseRandomizer random) {
        return new HuntCases(setup, random).all();
    }

    @Override
    public List<TestCase> samples(Setup setup, TestCaseRandomizer random) {
        return new HuntCases(setup, random).samples();
    }

    @Override
    public List<String> closingCommands() {
        return List.of("q");
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedHunt> hunts = observe(games, evidence);
        hunts.forEach(hunt -> new FieldRules(hunt, evidence).check());
        new TreasureRules(hunts.stream().filter(hunt -> !hunt.tries().isEmpty()).toList(), evidence).check();
    }

    /**
     * Checks the program's replies in each test run. Returns an {@link ObservedHunt} for each run in which the program
     * accepted a size for the playing field.
     */
    private static List<ObservedHunt> observe(List<ObservedGame> games, Evidence evidence) {
        List<ObservedHunt> hunts = new ArrayList<>();
        for (ObservedGame game : games) {
            HuntRules rules = new HuntRules(game, evidence);
            evidence.follow(game, rules::check);
            rules.hunt().ifPresent(hunts::add);
        }
        return hunts;
    }

    /**
     * Returns test cases that try to win with the first dig. Each case reuses the seed of a test run that found the
     * treasure, and digs straight at the treasure's cell. Returns no cases if a test run has already won with its first
     * dig.
     */
    @Override
    public List<TestCase> moreCases(List<ObservedGame> games) {
        List<ObservedHunt> won = observe(games, new Evidence()).stream()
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

    @Override
    public boolean isArt(String line) {
        return ObservedField.isArt(line);
    }

    @Override
    public boolean isBoard(String art) {
        return ObservedField.of(art).isPresent();
    }

    /**
     * Returns the program's reply to one command, with its messages rewritten in the assignment's exact words. A
     * drawing of the playing field gets the assignment's spacing, but keeps the labels and symbols that the program
     * printed.
     */
    @Override
    public String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        int cellWidth = step.given().setup().options().get(Hunt.MARKS).equals("distance") ? 3 : 2;
        StringBuilder text = new StringBuilder();
        for (OutputItem item : step.items()) {
            if (item.isBoard()) {
                text.append(ObservedField.of(item.text()).orElseThrow().redraw(cellWidth));
            } else {
                text.append(step.exactText(item));
            }
        }
        return text.toString();
    }
}
