package dev.labarcade.coursework.explorer;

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
import dev.labarcade.games.explorer.Explorer;
import dev.labarcade.games.explorer.ExplorerMessage;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** How a student's explorer is checked. */
final class ExplorerChecks implements GameChecks {
    private static final Pattern BORDER = Pattern.compile("\\s*+(?:[^\\p{L}\\p{N}\\s]\\s?){5,}+\\s*");

    @Override
    public List<Rule> rules(Options options) {
        return ExplorerRules.of(options.get(Explorer.WORLD).equals("random"));
    }

    @Override
    public List<TestCase> cases(Setup setup, CaseRandomizer random) {
        return ExplorerCases.of(setup, random);
    }

    @Override
    public List<String> closing() {
        return List.of("q");
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        boolean drawsBoxes = games.stream()
                .flatMap(game -> game.steps().stream())
                .anyMatch(step -> step.find(ExplorerMessage.FOUND)
                        .filter(found -> BoxReader.around(step, found) != BoxReader.Kind.NONE)
                        .isPresent());
        List<ObservedWalk> walks = games.stream()
                .map(game -> new ExplorerRules(game, drawsBoxes, evidence).follow())
                .toList();
        new MoveRules(walks, evidence).check();
        boolean isRandom = games.get(0).setup().usesSeed();
        new TreasureRules(isRandom ? new RandomWorldRules(walks, evidence).check() : walks, evidence).check();
        walks.forEach(walk -> walk.moves().forEach(move -> BoxReader.check(move, evidence)));
    }

    /** The top or the bottom of a box. */
    @Override
    public boolean isArt(String line) {
        return BORDER.matcher(line).matches();
    }

    @Override
    public String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        return BoxReader.exactText(step, isOwn);
    }
}
