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
 * Where a program takes the newline after a command for another command, as {@code scanf("%c")} does. This is one of the
 * three habits that the checker allows for, so that it costs the rule for input and not every other rule.
 *
 * @param leftAt the prompts at which the program leaves the newline unread
 * @param takenAt the prompts at which it then reads that newline as a command
 */
record StrayNewlines(Set<String> leftAt, Set<String> takenAt) {
    static final StrayNewlines READ_RIGHTLY = new StrayNewlines(Set.of(), Set.of());

    /** Long games add nothing to the short ones here, and take time to judge. */
    private static final int MAX_LINES = 150;

    /** Returns the way of reading under which the program follows the most commands. The first output is the tour's. */
    static StrayNewlines of(Judge judge, List<ParsedOutput> all) {
        StrayNewlines best = READ_RIGHTLY;
        ParsedOutput tour = all.get(0);
        // A paste shows by itself where the program answered and nothing was typed.
        if (tour.trial().origin() != CaseResult.Origin.RUN || judge.progress(tour.game(best)) == Judge.WHOLE_GAME) {
            return best;
        }
        List<ParsedOutput> outputs = all.stream()
                .filter(output -> output.trial().tried().aim() == TestCase.Aim.RULES)
                .filter(output -> output.trial().tried().lines().size() <= MAX_LINES)
                .toList();
        int most = commandsFollowed(judge, outputs, best);
        for (StrayNewlines mistake : mistakesAt(tour.prompts())) {
            int followed = commandsFollowed(judge, outputs, mistake);
            if (followed > most) {
                best = mistake;
                most = followed;
            }
        }
        return best;
    }

    private static int commandsFollowed(Judge judge, List<ParsedOutput> outputs, StrayNewlines newlines) {
        List<ObservedGame> games =
                outputs.stream().map(output -> output.game(newlines)).toList();
        Evidence evidence = judge.evidenceOf(games);
        int count = 0;
        for (ObservedGame game : games) {
            for (ObservedStep step : evidence.followed(game)) {
                // A program that ends in silence may merely have run out of input, so that is no sign of a command
                // followed.
                boolean isAnswered = !step.command().isEmpty() && !step.items().isEmpty();
                if (isAnswered && !evidence.isLostAt(step) && !evidence.of(step).isMisread()) {
                    count++;
                }
            }
        }
        return count;
    }

    /** The mistake can be at any one of the prompts, or at all of them. */
    private static List<StrayNewlines> mistakesAt(Set<String> prompts) {
        Set<Set<String>> choices = new LinkedHashSet<>();
        prompts.forEach(prompt -> choices.add(Set.of(prompt)));
        choices.add(prompts);
        List<StrayNewlines> mistakes = new ArrayList<>();
        for (Set<String> left : choices) {
            choices.forEach(taken -> mistakes.add(new StrayNewlines(left, taken)));
        }
        return mistakes;
    }

    boolean isTakenAfter(ObservedStep.Given given, String nextPrompt) {
        return !given.command().isEmpty() && leftAt.contains(given.prompt()) && takenAt.contains(nextPrompt);
    }
}
