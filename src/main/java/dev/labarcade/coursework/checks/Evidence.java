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
 * Stores which rules a student's program was seen to obey, which it was seen to break, and which could not be judged.
 * Checks record their results through {@link #at}.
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
     * Returns a new {@code Evidence} for checking extra games (test runs) without affecting the original's verdicts.
     * The two objects share their {@link StepCheckResults}, so either can look up the details of any checked reply.
     */
    public Evidence forOtherGames() {
        return new Evidence(resultsByStep);
    }

    /** Returns an object for making assertions about a step. The outcomes are stored in this {@code Evidence}. */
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

    /** Records that the program obeyed the rule in the given reply. */
    public void credit(Rule rule, ObservedStep step) {
        // Some programs mistake the newline after a command for a second command. Their extra reply answers nothing
        // that the test typed, so it earns no credit.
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
     * Marks the given rules as unknown if the checker lost track at this step and the step has an unrecognised line.
     * Losing track means that later replies cannot be matched to their commands and are skipped. An unrecognised line
     * suggests that the fault may be the checker's and not the program's. Call this method after checking the step.
     *
     * @param rules the rules that the skipped replies would have tested
     */
    public void markUnknownIfOutOfSync(ObservedStep step, Collection<Rule> rules) {
        if (isOutOfSyncAt(step)) {
            markUnknownIfUnrecognised(step, rules);
        }
    }

    /**
     * Marks a rule as unknown if its verdict depends on a line of output that the checker does not recognise. For
     * example, a rule may forbid an error message. An unrecognised line could be that error message in the student's
     * own words. Call this method once, after all the test runs have been checked.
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

    /** Returns what the checks have found so far in one reply of the student's program. */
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
     * Returns whether {@code other}, a failure recorded in another {@code Evidence}, probably has the same cause as one
     * of the failures recorded here.
     */
    public boolean hasTheSameFault(RuleViolation other) {
        String command = other.step().command();
        boolean hasPassed =
                commandsThatPassed.getOrDefault(other.check(), Set.of()).contains(command);
        return violations.stream()
                .filter(violation -> violation.check().equals(other.check()))
                // Two failures of the same assertion normally have the same cause. But if this Evidence has a pass of
                // that assertion for the same command, a failure on a different command is probably a separate bug.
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

    /** Returns the messages that the student made up. For example, one assignment asks students to invent an insult. */
    public List<String> choices() {
        return choices.entrySet().stream()
                // The key is a text that the student invented, and the value is the rule that asks for it. If that
                // rule's status is unknown, the checker may have picked up the wrong line, such as debug output.
                .filter(choice -> !isUnknown(choice.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Set<String> notes() {
        return notes;
    }
}
