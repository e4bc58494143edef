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
 * Describes a common mistake, often caused by {@code scanf("%c")}. A program reads a command but leaves the newline in
 * the input, and then reads that newline as the next command.
 *
 * <p>The checker allows for these extra reads when it works out which reply belongs to which command. The mistake
 * therefore fails only the rule about reading input, and not every rule.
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
     * Works out at which prompts the student's program reads a leftover newline as a command. Each choice of prompts
     * gives a different pairing of replies with commands. Returns the choice that makes the program appear to
     * understand the most commands. Returns {@link #NONE} if no choice does better than assuming no mistake.
     *
     * @param all the program's output for each test case, in the order of the cases
     */
    static LeftoverNewlineMistake of(Judge judge, List<ParsedOutput> all) {
        LeftoverNewlineMistake best = NONE;
        ParsedOutput baseCase = all.get(0);
        // There is no need to look for the mistake if the program understood every command. Nor is there if the output
        // was pasted from a console, where each reply already appears under its command.
        if (baseCase.result().origin() != CaseOutput.Origin.RUN
                || judge.commandsUnderstood(baseCase.game(best)) == Judge.WHOLE_GAME) {
            return best;
        }
        List<ParsedOutput> outputs = all.stream()
                .filter(output -> output.result().testCase().aim() == TestCase.Aim.RULES)
                .filter(output -> output.result().testCase().lines().size() <= MAX_LINES)
                .toList();
        int most = commandsFollowed(judge, outputs, best);
        for (LeftoverNewlineMistake mistake : mistakesAt(baseCase.prompts())) {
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
                // Count only the commands that got a reply. Silence proves nothing, because the program may merely have
                // run out of input.
                boolean isAnswered = !step.command().isEmpty() && !step.items().isEmpty();
                if (isAnswered
                        && !evidence.isOutOfSyncAt(step)
                        && !evidence.of(step).isMisread()) {
                    count++;
                }
            }
        }
        return count;
    }

    /**
     * Lists guesses at where a program mishandles the newline that ends a command. Each guess has two sets: the prompts
     * that leave that newline unread, and the prompts that then read it as a command. Each set holds either one prompt
     * or all the prompts.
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
     * Returns whether a program with this mistake would read the previous command's newline as the answer to
     * {@code nextPrompt}.
     *
     * @param given the previous command and the prompt at which it was typed
     */
    boolean isTakenAfter(ObservedStep.Given given, String nextPrompt) {
        return !given.command().isEmpty() && leftAt.contains(given.prompt()) && takenAt.contains(nextPrompt);
    }
}
