package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Step;
import java.util.List;

/**
 * The rule that every character is right. A step is compared with the exact text of the messages that it printed, so a
 * wrong value or a missing message fails only its own rule.
 *
 * @param isPasted whether the output was copied from a console, which may drop the spaces at the ends of lines
 */
record TextRule(Judge judge, Evidence evidence, boolean isPasted) {
    private static final String UNREAD = "the program prints a line that is not in the assignment.";

    void check(List<ObservedGame> games) {
        for (ObservedGame game : games) {
            evidence.followed(game).forEach(this::check);
        }
        if (evidence.faults().isEmpty()) {
            games.forEach(this::compareWithOurGame);
        }
    }

    /** In the cases about input, a step may answer another line than it seems to. So its text counts only if no rule is broken, or a line is unread. */
    void checkCasesOfInput(List<ObservedGame> games) {
        for (ObservedGame game : games) {
            List<ObservedStep> steps = evidence.followed(game);
            steps.stream().filter(step -> evidence.of(step).hasUnread()).forEach(this::check);
            boolean isFollowed = steps.stream().noneMatch(evidence::isLostAt);
            if (isFollowed && game.tried().aim() == TestCase.Aim.END_OF_INPUT) {
                game.afterInput().ifPresent(this::checkAfterInput);
            }
        }
        if (evidence.faults().isEmpty()) {
            games.forEach(this::compareWithOurGame);
        }
    }

    private void checkAfterInput(ObservedStep rest) {
        String printed = rest.text().replace(String.valueOf(OutputReader.CLEAR), "");
        if (rest.trouble().isEmpty()
                && !printed.isEmpty()
                && rest.items().stream().allMatch(OutputItem::isUnread)) {
            String words = "the input ends, and the program prints more. It should stop after the prompt.";
            evidence.add(RuleViolation.of(Rule.TEXT, RuleViolation.Kind.OTHER, rest, words));
        }
    }

    private void check(ObservedStep step) {
        StepCheckResults record = evidence.of(step);
        if (step.isUnasked()) {
            return;
        }
        if (record.hasUnread()) {
            evidence.add(RuleViolation.of(Rule.TEXT, RuleViolation.Kind.UNREAD, step, UNREAD));
        } else if (step.trouble().isEmpty() && !step.items().isEmpty()) {
            compare(step, judge.checks().exactText(step, record::isOwn), RuleViolation.Kind.MESSAGE);
            evidence.credit(Rule.TEXT, step);
        }
    }

    /** Where no rule explains a difference from our game, such as a message that is printed twice, it counts against this one. */
    private void compareWithOurGame(ObservedGame game) {
        if (game.steps().isEmpty() || evidence.isInDoubt(Rule.DICE)) {
            return;
        }
        List<Step> ours = judge.ourRun(game.tried()).steps();
        boolean hasOtherDice =
                !game.hasSeed() && ours.stream().anyMatch(step -> !step.draws().isEmpty());
        for (int i = 0; i < Math.min(ours.size(), game.steps().size()) && !hasOtherDice; i++) {
            ObservedStep step = game.steps().get(i);
            if (step.isUnasked()) {
                return;
            }
            String right = ours.get(i).text();
            if (!evidence.of(step).isLeftToStudent()) {
                compare(step, right, RuleViolation.Kind.OTHER);
            } else if (!inOrder(step.items(), judge.reader().read(right))) {
                evidence.fail(
                        Rule.TEXT, step, "the program repeats a message, or prints its messages in the wrong order.");
            }
        }
    }

    /** Whether the messages that both steps have come in the same order, and as often. */
    private static boolean inOrder(List<OutputItem> printed, List<OutputItem> right) {
        List<String> theirs = printed.stream()
                .filter(OutputItem::isMessage)
                .map(OutputItem::key)
                .toList();
        List<String> ours = right.stream()
                .filter(OutputItem::isMessage)
                .map(OutputItem::key)
                .toList();
        return theirs.stream()
                .filter(ours::contains)
                .toList()
                .equals(ours.stream().filter(theirs::contains).toList());
    }

    private void compare(ObservedStep step, String right, RuleViolation.Kind kind) {
        TextDifference.between(right, step.text(), isPasted, !step.asks())
                .ifPresent(slip -> evidence.add(RuleViolation.of(Rule.TEXT, kind, step, slip)));
    }
}
