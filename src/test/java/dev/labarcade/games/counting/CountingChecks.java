package dev.labarcade.games.counting;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.List;
import java.util.Set;

/** The least that a game must tell the checker. */
final class CountingChecks implements Checks {

    private static final Rule OPENING = Rule.local("opening", "The game greets, and asks for a command.");
    private static final Rule COUNT = Rule.of("count", "Each n counts one more, and three ends the game.");
    private static final Rule REFUSAL = Rule.of("refusal", "Any other command is refused.");

    @Override
    public List<Rule> rules(Options options) {
        return List.of(OPENING, COUNT, REFUSAL);
    }

    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        return List.of(Case.of(1, "n x n n"), Case.of(1, chance.words(6, "n x")), Case.ofWholeLines(1, "n n"));
    }

    @Override
    public List<String> closing(State<?> state) {
        return List.of("n", "n", "n");
    }

    @Override
    public Rule ruleOf(String key, Step step) {
        return switch (Message.named(Counting.Says.class, key)) {
            case GREETING, PROMPT -> OPENING;
            case COUNTED -> COUNT;
            case REFUSAL -> REFUSAL;
        };
    }

    @Override
    public Set<Counting.Says> refusals() {
        return Set.of(Counting.Says.REFUSAL);
    }
}
