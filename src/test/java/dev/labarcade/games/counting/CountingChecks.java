package dev.labarcade.games.counting;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.List;

/** The checks for Count to Three, which implement only the methods that the checker requires. */
final class CountingChecks implements GameChecks {
    private static final Rule OPENING = new Rule("opening", "The game greets, and asks for a command.", "Start it.");
    private static final Rule COUNT = new Rule("count", "Each n counts one more, and three ends the game.", "Type n.");
    private static final Rule REFUSAL = new Rule("refusal", "Any other command is refused.", "Type x.");

    @Override
    public List<Rule> rules(Options options) {
        return List.of(OPENING, COUNT, REFUSAL);
    }

    @Override
    public List<TestCase> cases(Setup setup, TestCaseRandomizer random) {
        return List.of(
                TestCase.of(1, "n n"),
                TestCase.of(1, "n x " + random.words(4, "n x")),
                TestCase.ofWholeLines(1, "n n"));
    }

    @Override
    public List<String> closingCommands() {
        return List.of("n", "n", "n");
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        for (ObservedGame game : games) {
            evidence.follow(game, step -> check(step, evidence));
        }
    }

    private static void check(ObservedStep step, Evidence evidence) {
        if (step.isOpening()) {
            evidence.at(step).expectFirst(OPENING, Counting.Says.GREETING);
            evidence.at(step).expectPrompt(OPENING, "the program does not ask for a command.", Counting.Says.PROMPT);
        } else if (step.command().equals("N")) {
            long count = step.given().lines().stream()
                    .filter(line -> line.strip().equalsIgnoreCase("n"))
                    .count();
            counts(step, count, evidence);
        } else {
            evidence.at(step).expectRefusal(REFUSAL, Counting.Says.REFUSAL);
        }
        evidence.markUnknownIfOutOfSync(step, List.of(COUNT, REFUSAL));
    }

    private static void counts(ObservedStep step, long count, Evidence evidence) {
        evidence.at(step).expectUnderstood(COUNT, !step.has(Counting.Says.REFUSAL), "the program refuses n.");
        evidence.at(step)
                .expectUnderstood(COUNT, count < 3 ? step.asks() : step.ends(), "the program does not end at three.");
        evidence.at(step).expectMessage(COUNT, Counting.Says.COUNTED);
        evidence.at(step).expectValue(COUNT, Counting.Says.COUNTED, "count", count);
    }
}
