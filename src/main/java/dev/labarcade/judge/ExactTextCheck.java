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
 * Checks the rule that a program's text must match the assignment character for character. This rule covers the
 * spelling and spacing of the messages that the program printed. A wrong value or a missing message fails a different
 * rule.
 *
 * @param isPasted whether the output was copied from a console, which may drop the spaces at the ends of lines
 */
record ExactTextCheck(Judge judge, Evidence evidence, boolean isPasted) {
    private static final String UNRECOGNISED = "the program prints a line that is not in the assignment.";

    void check(List<ObservedGame> games) {
        for (ObservedGame game : games) {
            evidence.followed(game).forEach(this::check);
        }
        if (evidence.violations().isEmpty()) {
            games.forEach(this::compareWithReference);
        }
    }

    /** Checks the program's text in the test cases about reading input, such as commands typed with extra spaces. */
    void checkInputCases(List<ObservedGame> games) {
        // A program that answers a blank line gives one reply too many, so its later replies are paired with the wrong
        // commands. If the checker has already found an unrecognised line, it therefore takes no more examples from
        // these test cases.
        boolean hasExample = evidence.violations().stream()
                .anyMatch(violation -> violation.kind() == RuleViolation.Kind.UNRECOGNISED);
        for (ObservedGame game : games) {
            List<ObservedStep> steps = evidence.followed(game);
            if (!hasExample) {
                steps.stream()
                        .filter(step -> evidence.of(step).hasUnrecognisedLine() && !step.answersStrayNewline())
                        .findFirst()
                        .ifPresent(this::check);
            }
            boolean isFollowed = steps.stream().noneMatch(evidence::isOutOfSyncAt);
            if (isFollowed && game.testCase().aim() == TestCase.Aim.END_OF_INPUT) {
                game.afterInput().ifPresent(this::checkAfterInput);
            }
        }
        // Compare with the reference implementation only if no rule is broken yet. The replies are compared in order,
        // so one extra or missing reply would make all the later ones look wrong.
        if (evidence.violations().isEmpty()) {
            games.forEach(this::compareWithReference);
        }
    }

    private void checkAfterInput(ObservedStep rest) {
        String printed = OutputReader.withoutClearing(rest.text());
        boolean hasOnlyUnrecognisedLines = rest.items().stream().allMatch(OutputItem::isUnrecognised);
        if (rest.trouble().isEmpty() && !printed.isEmpty() && hasOnlyUnrecognisedLines) {
            String description = "the input ends, and the program prints more. It should stop after the prompt.";
            evidence.add(RuleViolation.of(Rule.TEXT, RuleViolation.Kind.OTHER, rest, description));
        }
    }

    private void check(ObservedStep step) {
        StepCheckResults results = evidence.of(step);
        if (step.answersStrayNewline()) {
            return;
        }
        if (results.hasUnrecognisedLine()) {
            evidence.add(RuleViolation.of(Rule.TEXT, RuleViolation.Kind.UNRECOGNISED, step, UNRECOGNISED));
        } else if (step.trouble().isEmpty() && !step.items().isEmpty()) {
            compare(step, judge.checks().exactText(step, results::isOwn), RuleViolation.Kind.MESSAGE);
            evidence.credit(Rule.TEXT, step);
        }
    }

    /**
     * Compares the student's output with the reference implementation's output for the same input. This catches
     * differences that no other rule covers, such as a message printed twice. A difference fails the exact-text rule.
     */
    private void compareWithReference(ObservedGame game) {
        if (game.steps().isEmpty() || evidence.isUnknown(Rule.DICE)) {
            return;
        }
        List<Step> reference = judge.referenceRun(game.testCase()).steps();
        if (!game.hasSeed() && reference.stream().anyMatch(step -> !step.draws().isEmpty())) {
            return;
        }
        for (int i = 0; i < Math.min(reference.size(), game.steps().size()); i++) {
            ObservedStep step = game.steps().get(i);
            if (step.answersStrayNewline()) {
                return;
            }
            String expected = reference.get(i).text();
            if (!evidence.of(step).isLeftToStudent()) {
                compare(step, expected, RuleViolation.Kind.OTHER);
            } else if (!haveSameOrder(step.items(), judge.reader().read(expected))) {
                evidence.fail(
                        Rule.TEXT, step, "the program repeats a message, or prints its messages in the wrong order.");
            }
        }
    }

    /**
     * Returns whether the two lists hold the same sequence of messages, ignoring any message that occurs in only one of
     * the lists.
     */
    private static boolean haveSameOrder(List<OutputItem> printed, List<OutputItem> expected) {
        return sharedMessages(printed, expected).equals(sharedMessages(expected, printed));
    }

    /** Returns the names of the messages in {@code items} that also occur in {@code others}. */
    private static List<String> sharedMessages(List<OutputItem> items, List<OutputItem> others) {
        List<String> otherKeys = others.stream().map(OutputItem::key).toList();
        return items.stream()
                .filter(OutputItem::isMessage)
                .map(OutputItem::key)
                .filter(otherKeys::contains)
                .toList();
    }

    private void compare(ObservedStep step, String expected, RuleViolation.Kind kind) {
        TextDifference.between(expected, step.text(), isPasted, !step.asks())
                .ifPresent(difference -> evidence.add(RuleViolation.of(Rule.TEXT, kind, step, difference)));
    }
}
