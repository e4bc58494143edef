package dev.labarcade.games.counting;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.CaseDice;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.List;

/** The least that a game must tell the checker. */
final class CountingChecks implements Checks {
    private static final Rule OPENING = new Rule("opening", "The game greets, and asks for a command.", "Start it.");
    private static final Rule COUNT = new Rule("count", "Each n counts one more, and three ends the game.", "Type n.");
    private static final Rule REFUSAL = new Rule("refusal", "Any other command is refused.", "Type x.");

    @Override
    public List<Rule> rules(Options options) {
        return List.of(OPENING, COUNT, REFUSAL);
    }

    @Override
    public List<Case> cases(Setup setup, CaseDice random) {
        return List.of(Case.of(1, "n n"), Case.of(1, "n x " + random.words(4, "n x")), Case.ofWholeLines(1, "n n"));
    }

    @Override
    public List<String> closing() {
        return List.of("n", "n", "n");
    }

    @Override
    public void check(List<SeenGame> games, Evidence evidence) {
        for (SeenGame game : games) {
            evidence.expectFirst(OPENING, game.opening(), Counting.Says.GREETING);
            evidence.expectAnswer(OPENING, game.opening(), game.opening().asks(), "yours does not ask for a command.");
            int count = 0;
            for (SeenStep step : game.replies()) {
                if (!(step.command().equals("N")
                        ? counts(step, ++count, evidence)
                        : evidence.expectRefusal(REFUSAL, step, Counting.Says.REFUSAL))) {
                    break;
                }
            }
        }
    }

    private static boolean counts(SeenStep step, int count, Evidence evidence) {
        evidence.expectReply(COUNT, step, Counting.Says.COUNTED)
                .ifPresent(reply -> evidence.expectValue(COUNT, step, reply, "count", count));
        return evidence.expectAnswer(COUNT, step, count < 3 ? step.asks() : step.ends(), "yours does not end at three.")
                && count < 3;
    }
}
