package dev.labarcade.coursework.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Stores which rules a student's program was seen to obey and to break. Checks record their results through
 * {@link #at}.
 *
 * <p>This class uses three terms. A <em>game</em> is one test run of the program. A rule is <em>in doubt</em> if the
 * output does not show whether the program obeys the rule. The checker is <em>lost</em> once it can no longer tell
 * which command each of the program's replies answers.
 */
public final class Evidence {
    private final Map<ObservedStep, StepCheckResults> resultsByStep;
    private final Set<Rule> kept = new HashSet<>();
    private final Set<Rule> broken = new HashSet<>();
    private final Set<Rule> unknown = new HashSet<>();
    private final List<RuleViolation> violations = new ArrayList<>();
    private final Map<RuleViolation.Check, Set<String>> commandsThatPassed = new HashMap<>();
    private final Map<String, Rule> choices = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final UnrecognisedLineJudge unrecognisedLines = new UnrecognisedLineJudge();

    public Evidence() {
        this(new IdentityHashMap<>());
    }

    private Evidence(Map<ObservedStep, StepCheckResults> resultsByStep) {
        this.resultsByStep = resultsByStep;
    }

    /**
     * Returns a new {@code Evidence} in which no rule has passed or failed yet. Use it for test runs that must be
     * judged separately, such as the tests of input handling. The new object shares this object's
     * {@link StepCheckResults}.
     */
    public Evidence forOtherGames() {
        return new Evidence(resultsByStep);
    }

    /** Returns the assertions that can be made about a step. Their outcomes are stored in this evidence. */
    public StepAssertions at(ObservedStep step) {
        return new StepAssertions(this, unrecognisedLines, step);
    }

    /**
     * Runs a check on each step of a test run, in order. Stops early if the checker can no longer tell which command
     * each of the program's replies answers.
     */
    public void follow(ObservedGame game, Consumer<ObservedStep> check) {
        for (ObservedStep step : game.steps()) {
            check.accept(step);
            if (isOutOfSyncAt(step)) {
                return;
            }
        }
    }

    public void add(RuleViolation violation) {
        violations.add(violation);
        broken.add(violation.rule());
        of(violation.step()).addViolation(violation);
    }

    /** Records that a step breaks the rule. The failure is described by a format string and its values. */
    public void fail(Rule rule, ObservedStep step, String failure, Object... values) {
        at(step).forbid(rule, true, failure, values);
    }

    /**
     * Records that a step shows the program obeying the rule. Some programs mistake the newline after a command for a
     * second command. Nothing is recorded if the step is the program's reply to that newline.
     */
    public void credit(Rule rule, ObservedStep step) {
        if (!step.answersStrayNewline()) {
            kept.add(rule);
        }
    }

    /**
     * Records that the checker cannot tell whether the program obeys the given rules. The report shows each of these
     * rules as unknown, unless some step breaks it.
     */
    public void markUnknown(Collection<Rule> rules) {
        unknown.addAll(rules);
    }

    /** Marks the given rules as impossible to judge if the step has a line that the checker does not recognise. */
    public void markUnknownIfUnrecognised(ObservedStep step, Collection<Rule> rules) {
        if (of(step).hasUnrecognisedLine() && !step.answersStrayNewline()) {
            markUnknown(rules);
        }
    }

    /**
     * Marks the rules as impossible to judge if checking must stop at this step and the step has an unrecognised line.
     * Checking must stop when the checker can no longer tell which command each reply answers. Call this method after
     * checking the step.
     *
     * @param rules the rules that the later steps would have tested
     */
    public void markUnknownIfOutOfSync(ObservedStep step, Collection<Rule> rules) {
        if (isOutOfSyncAt(step)) {
            markUnknownIfUnrecognised(step, rules);
        }
    }

    /**
     * Marks a rule as impossible to judge if the verdict depends on a line of output that the checker does not
     * recognise. For example, the line might be a message that the rule forbids, reworded by the student. Call this
     * method once, after all the test runs have been checked.
     */
    public void resolveUnrecognisedLines() {
        markUnknown(unrecognisedLines.unknownRules(resultsByStep));
    }

    /**
     * Records a text that the assignment lets the student invent, such as an insult. The text is recorded even if the
     * student just copied the assignment's example.
     */
    public void addChoice(Rule rule, String text) {
        choices.put(text, rule);
    }

    /** Adds a note to the report that says what could not be judged, and why. */
    public void note(String text) {
        notes.add(text);
    }

    void addPass(RuleViolation.Check check, ObservedStep step) {
        commandsThatPassed.computeIfAbsent(check, first -> new HashSet<>()).add(step.command());
    }

    /** Returns what the checks have found out about a step so far. */
    public StepCheckResults of(ObservedStep step) {
        return resultsByStep.computeIfAbsent(step, StepCheckResults::new);
    }

    /** Returns whether the output after this step can no longer be matched to the commands, so checking must stop. */
    public boolean isOutOfSyncAt(ObservedStep step) {
        return of(step).isOutOfSync();
    }

    /**
     * Returns the checked steps of a test run. If the checker lost track of which command each reply answers, the list
     * ends at the step where the checker lost track.
     */
    public List<ObservedStep> followed(ObservedGame game) {
        List<ObservedStep> steps = new ArrayList<>();
        follow(game, steps::add);
        return steps;
    }

    /**
     * Counts the commands that the program handled before it first misunderstood a command. Counting also stops if the
     * checker can no longer tell which command each reply answers.
     */
    public int commandsUnderstood(ObservedGame game) {
        int count = 0;
        for (ObservedStep step : game.steps()) {
            if (isOutOfSyncAt(step) || of(step).isMisread()) {
                break;
            }
            count += step.command().isEmpty() ? 0 : 1;
        }
        return count;
    }

    /**
     * Returns whether {@code other}, a violation from a separate test run, repeats a fault that is already recorded
     * here. A violation is an assertion that failed for some command, say "north". It is a repeat in two cases:
     *
     * <ul>
     *   <li>The same assertion also failed here for "north".
     *   <li>The same assertion failed here for a different command, and never passed here for "north".
     * </ul>
     */
    public boolean hasTheSameFault(RuleViolation other) {
        String command = other.step().command();
        boolean hasPassed =
                commandsThatPassed.getOrDefault(other.check(), Set.of()).contains(command);
        return violations.stream()
                .filter(violation -> violation.check().equals(other.check()))
                .anyMatch(violation -> !hasPassed || violation.step().command().equals(command));
    }

    public boolean isKept(Rule rule) {
        return kept.contains(rule);
    }

    public boolean isBroken(Rule rule) {
        return broken.contains(rule);
    }

    public boolean isUnknown(Rule rule) {
        return unknown.contains(rule);
    }

    public List<RuleViolation> violations() {
        return violations;
    }

    /**
     * Returns the texts that the assignment let the student invent, such as an insult. Each text belongs to a rule. If
     * that rule could not be judged, the text is left out, because the checker may have taken it from the wrong line of
     * output.
     */
    public List<String> choices() {
        return choices.entrySet().stream()
                .filter(choice -> !isUnknown(choice.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Set<String> notes() {
        return notes;
    }
}
