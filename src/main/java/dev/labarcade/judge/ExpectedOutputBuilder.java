package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Works out what a student's program should have printed in a step that breaks a rule. If the program has behaved like
 * the reference implementation up to that step, the answer is the reference output. Otherwise the answer is the
 * program's own output, with its wrong values corrected.
 */
record ExpectedOutputBuilder(Judge judge, Evidence evidence) {
    /**
     * Returns the reference implementation's reply to the input at which the student's program broke a rule. Returns
     * empty if that reply is not a fair comparison, for example because the student's program may have drawn different
     * random numbers.
     */
    Optional<Step> comparableStep(RuleViolation violation, ObservedGame game) {
        ObservedStep step = violation.step();
        boolean diceMayExplainIt = mayHaveOtherDice() && !violation.rule().equals(Rule.DICE);
        if (diceMayExplainIt || evidence.of(step).isLeftToStudent()) {
            return Optional.empty();
        }
        for (ObservedStep other : game.steps()) {
            boolean isEarlier =
                    other.given().lines().size() < step.given().lines().size();
            if (isEarlier && (other.answersStrayNewline() || evidence.of(other).hasFault())) {
                return Optional.empty();
            }
        }
        return referenceStep(step);
    }

    /**
     * Corrects the wrong values, such as a wrong count, in the program's reply to one command, and returns the
     * corrected text. Returns an empty string if the reply has another kind of mistake, such as a missing message.
     */
    String corrected(ObservedStep step) {
        StepCheckResults results = evidence.of(step);
        if (results.firstMissing().isPresent() || results.hasUnrecognisedLine()) {
            return "";
        }
        for (RuleViolation violation : evidence.violations()) {
            boolean isRepairable = violation.kind() == RuleViolation.Kind.MESSAGE
                    || violation.rule().equals(Rule.DICE);
            if (!isRepairable && violation.step().given().equals(step.given())) {
                return "";
            }
        }
        List<OutputItem> items = step.items().stream().map(results::corrected).toList();
        return judge.checks().exactText(step.with(items), results::isOwn);
    }

    /**
     * Returns the correct text of a message, to show the student what the program should have printed. The message's
     * placeholders are filled in with the correct values, or with "..." if a value is not known.
     *
     * @param step the program's reply that should have contained the message
     */
    String textOf(Message message, ObservedStep step) {
        return evidence.of(step).expectedText(message.key(), referenceValues(message, step));
    }

    /** Returns the values that the reference implementation prints in a message at the same step, if they are known. */
    private Map<String, String> referenceValues(Message message, ObservedStep step) {
        Optional<Step> reference = mayHaveOtherDice() ? Optional.empty() : referenceStep(step);
        if (reference.isEmpty()) {
            return Map.of();
        }
        for (OutputItem item : judge.reader().read(reference.get().text())) {
            if (step.is(item, message)) {
                return item.values();
            }
        }
        return Map.of();
    }

    /**
     * Runs the reference implementation with the step's seed and commands, and returns its reply to the last command.
     * Returns empty if there is no such reply, or if the game draws random numbers and the seed is not known.
     */
    private Optional<Step> referenceStep(ObservedStep step) {
        ObservedStep.Given given = step.given();
        boolean lacksSeed = !given.hasSeed() && judge.hasDice();
        if (lacksSeed || step.answersStrayNewline()) {
            return Optional.empty();
        }
        Run run = Run.ofLines(given.setup(), PastedTextCleaner.playable(given.lines()));
        return run.lastStep().number() == run.commands().size() ? Optional.of(run.lastStep()) : Optional.empty();
    }

    private boolean mayHaveOtherDice() {
        return evidence.isBroken(Rule.DICE) || evidence.isUnknown(Rule.DICE);
    }
}
