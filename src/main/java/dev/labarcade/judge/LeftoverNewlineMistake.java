package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.TestCase;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Describes a common mistake: after reading a command, a program leaves the newline in the input and then reads it as
 * the next command. {@code scanf("%c")} does this. The checker allows for the mistake when it pairs replies with
 * commands, so the program fails only the rule for input instead of every rule.
 *
 * @param leftAt the names of the prompts at which the program leaves the newline in the input
 * @param takenAt the names of the prompts at which the program then reads that newline as a command
 */
record LeftoverNewlineMistake(Set<String> leftAt, Set<String> takenAt) {
    static final LeftoverNewlineMistake NONE = new LeftoverNewlineMistake(Set.of(), Set.of());

    /**
     * Test cases with more input lines than this are not used to detect leftover newlines. Long cases are slow to
     * judge, and reveal nothing more than short cases do.
     */
    private static final int MAX_LINES = 150;

    /**
     * Works out at which prompts the program wrongly reads a leftover newline as a command. Tries each guess from
     * {@link #mistakesAt}, and returns the guess that pairs the most commands with a sensible reply.
     *
     * @param all the program's output for each test case, in the order of the cases
     */
    static LeftoverNewlineMistake of(Judge judge, List<ParsedOutput> all) {
        LeftoverNewlineMistake best = NONE;
        ParsedOutput tour = all.get(0);
        // There is no need to guess where newlines were left if the output was pasted from a console. Pasted output
        // includes what was typed, so a reply to a leftover newline is plain to see.
        if (tour.result().origin() != CaseOutput.Origin.RUN
                || judge.commandsUnderstood(tour.game(best)) == Judge.WHOLE_GAME) {
            return best;
        }
        List<ParsedOutput> outputs = all.stream()
                .filter(output -> output.result().testCase().aim() == TestCase.Aim.RULES)
                .filter(output -> output.result().testCase().lines().size() <= MAX_LINES)
                .toList();
        int most = commandsFollowed(judge, outputs, best);
        for (LeftoverNewlineMistake mistake : mistakesAt(tour.prompts())) {
            int followed = commandsFollowed(judge, outputs, mistake);
            if (followed > most) {
                best = mistake;
                most = followed;
            }
        }
        return best;
    }

    private static int commandsFollowed(Judge judge, List<ParsedOutput> outputs, LeftoverNewlineMistake newlines) {
        List<ObservedGame> games =
                outputs.stream().map(output -> output.game(newlines)).toList();
        Evidence evidence = judge.evidenceOf(games);
        int count = 0;
        for (ObservedGame game : games) {
            for (ObservedStep step : evidence.followed(game)) {
                // A step with no output does not count, because the program may merely have run out of input.
                boolean isAnswered = !step.command().isEmpty() && !step.items().isEmpty();
                if (isAnswered && !evidence.isLostAt(step) && !evidence.of(step).isMisread()) {
                    count++;
                }
            }
        }
        return count;
    }

    /**
     * Returns the variants of this mistake to try. In each variant, {@code leftAt} is either one prompt or all the
     * prompts, and so is {@code takenAt}.
     */
    private static List<LeftoverNewlineMistake> mistakesAt(Set<String> prompts) {
        Set<Set<String>> choices = new LinkedHashSet<>();
        prompts.forEach(prompt -> choices.add(Set.of(prompt)));
        choices.add(prompts);
        List<LeftoverNewlineMistake> mistakes = new ArrayList<>();
        for (Set<String> left : choices) {
            choices.forEach(taken -> mistakes.add(new LeftoverNewlineMistake(left, taken)));
        }
        return mistakes;
    }

    /**
     * Returns whether the program leaves the newline after the given command in the input, and then reads that newline
     * as the answer to {@code nextPrompt}.
     */
    boolean isTakenAfter(ObservedStep.Given given, String nextPrompt) {
        return !given.command().isEmpty() && leftAt.contains(given.prompt()) && takenAt.contains(nextPrompt);
    }
}
