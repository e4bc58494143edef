package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.BOXES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.explorer.Explorer;
import dev.labarcade.games.explorer.ExplorerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Provides the test cases and the checks for a student's Hidden Treasure Explorer. */
final class ExplorerChecks implements GameChecks {
    private static final Pattern BORDER = Pattern.compile("\\s*+(?:[^\\p{L}\\p{N}\\s]\\s?){5,}+\\s*");

    @Override
    public List<Rule> rules(Options options) {
        return ExplorerRules.of(options.get(Explorer.WORLD).equals("random"));
    }

    @Override
    public List<TestCase> cases(Setup setup, TestCaseRandomizer random) {
        return ExplorerCases.of(setup, random);
    }

    @Override
    public List<String> closingCommands() {
        return List.of("q");
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        boolean drawsBoxes =
                games.stream().flatMap(game -> game.steps().stream()).anyMatch(ExplorerChecks::hasBoxedTreasure);
        List<ObservedWalk> walks = new ArrayList<>();
        for (ObservedGame game : games) {
            ExplorerRules rules = new ExplorerRules(game, drawsBoxes, evidence);
            evidence.follow(game, rules::check);
            walks.add(rules.walk());
        }
        new MoveRules(walks, evidence).check();
        if (games.get(0).setup().usesSeed()) {
            new RandomWorldRules(walks, evidence).check();
        } else {
            new TreasureRules(walks, evidence).check();
        }
        for (ObservedWalk walk : walks) {
            walk.moves().forEach(move -> checkBoxes(move, evidence));
        }
    }

    private static boolean hasBoxedTreasure(ObservedStep step) {
        OutputItem found = step.find(ExplorerMessage.FOUND).orElse(null);
        return found != null && MessageBoxFinder.around(step, found) != MessageBoxFinder.Kind.NONE;
    }

    /**
     * Checks the boxes drawn around two messages: a box of lines for the warning at the world's edge, and a box of
     * stars for a found treasure. If the expected message is missing, the student may have reworded it. The checker
     * then looks for the box around any output that it does not recognise.
     */
    private static void checkBoxes(ObservedWalk.Move move, Evidence evidence) {
        ObservedStep step = move.step();
        StepAssertions check = evidence.at(step);
        StepCheckResults results = evidence.of(step);
        for (OutputItem item : step.items()) {
            if (step.is(item, ExplorerMessage.EDGE)) {
                boolean isInLines = MessageBoxFinder.around(step, item) == MessageBoxFinder.Kind.LINES;
                check.expectPrinted(BOXES, isInLines, "the warning is not in a box of lines.");
            } else if (step.is(item, ExplorerMessage.FOUND) || results.isOwn(item)) {
                boolean isInStars = MessageBoxFinder.around(step, item) == MessageBoxFinder.Kind.STARS;
                check.expectPrinted(BOXES, isInStars, "the treasure is not in a box of stars.");
            }
        }
        boolean lacksWarning = !move.hasMoved() && !step.has(ExplorerMessage.EDGE);
        if (results.hasUnrecognisedLine() && (lacksWarning || results.lacks(ExplorerMessage.FOUND))) {
            MessageBoxFinder.Kind expected = lacksWarning ? MessageBoxFinder.Kind.LINES : MessageBoxFinder.Kind.STARS;
            boolean isBoxed =
                    results.unrecognised().stream().anyMatch(line -> MessageBoxFinder.around(step, line) == expected);
            check.expectPrinted(BOXES, isBoxed, "the program prints no box.");
        }
    }

    /** Returns whether a line is the top or bottom border of a box. */
    @Override
    public boolean isArt(String line) {
        return BORDER.matcher(line).matches();
    }

    @Override
    public String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        return MessageBoxFinder.exactText(step, isOwn);
    }
}
