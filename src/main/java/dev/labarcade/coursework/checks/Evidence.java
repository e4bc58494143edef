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
 * Stores which rules a student's program was seen to keep and to break, and which rules are in doubt. A game's checks
 * add to the evidence through {@link #at}, and the judge reads the evidence to write its report.
 *
 * <p>A game is <em>lost</em> at a step if the checker can no longer tell which commands the rest of the output answers.
 * That has nothing to do with whether the player wins.
 */
public final class Evidence {
    private final Map<ObservedStep, StepCheckResults> resultsByStep;
    private final Set<Rule> kept = new HashSet<>();
    private final Set<Rule> broken = new HashSet<>();
    private final Set<Rule> inDoubt = new HashSet<>();
    private final List<RuleViolation> violations = new ArrayList<>();
    private final Map<RuleViolation.Check, Set<String>> commandsThatPassed = new HashMap<>();
    private final Map<String, Rule> choices = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final UnreadLines unreadLines = new UnreadLines();

    public Evidence() {
        this(new IdentityHashMap<>());
    }

    private Evidence(Map<ObservedStep, StepCheckResults> resultsByStep) {
        this.resultsByStep = resultsByStep;
    }

    /**
     * Returns separate evidence for games that count towards other rules, such as the rules about input. The two
     * objects share only their {@link StepCheckResults}.
     */
    public Evidence forOtherGames() {
        return new Evidence(resultsByStep);
    }

    /** Returns the assertions that can be made about a step. Their outcomes are stored in this evidence. */
    public StepAssertions at(ObservedStep step) {
        return new StepAssertions(this, unreadLines, step);
    }

    /** Runs a check on each step of a game in order, and stops after a step at which the game is lost. */
    public void follow(ObservedGame game, Consumer<ObservedStep> check) {
        for (ObservedStep step : game.steps()) {
            check.accept(step);
            if (isLostAt(step)) {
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

    /** Records that a step shows the program keeping the rule. A reply to a command that nobody typed is ignored. */
    public void credit(Rule rule, ObservedStep step) {
        if (!step.answersStrayNewline()) {
            kept.add(rule);
        }
    }

    /**
     * Records that the checker cannot tell whether the rules are kept. Such a rule is reported as unknown, unless some
     * step breaks the rule.
     */
    public void doubt(Collection<Rule> rules) {
        inDoubt.addAll(rules);
    }

    /** Puts the rules in doubt if the step has a line that the checker cannot read. */
    public void doubtIfUnread(ObservedStep step, Collection<Rule> rules) {
        if (of(step).hasUnread() && !step.answersStrayNewline()) {
            doubt(rules);
        }
    }

    /**
     * Puts the rules in doubt if the game is lost at this step and the step has a line that the checker cannot read.
     * Call this method after checking the step, with the rules that the rest of the game would have tested.
     */
    public void doubtIfLost(ObservedStep step, Collection<Rule> rules) {
        if (isLostAt(step)) {
            doubtIfUnread(step, rules);
        }
    }

    /**
     * Puts in doubt the rules for which an unread line can be judged only by comparing all the games. Call this method
     * once, after all the checks.
     */
    public void weighUnreadLines() {
        doubt(unreadLines.rulesInDoubt(resultsByStep));
    }

    /**
     * Records the text that the program prints where the student is asked to choose the words. The text is recorded
     * even if the student has kept the assignment's example.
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

    /** Returns whether the game cannot be followed beyond this step, in which case the checks must stop there. */
    public boolean isLostAt(ObservedStep step) {
        return of(step).isLost();
    }

    /** Returns the steps of a game that were checked, up to and including the step at which the game was lost. */
    public List<ObservedStep> followed(ObservedGame game) {
        List<ObservedStep> steps = new ArrayList<>();
        follow(game, steps::add);
        return steps;
    }

    /** Counts a game's commands before the first command that the program misread or at which the game was lost. */
    public int commandsUnderstood(ObservedGame game) {
        int count = 0;
        for (ObservedStep step : game.steps()) {
            if (isLostAt(step) || of(step).isMisread()) {
                break;
            }
            count += step.command().isEmpty() ? 0 : 1;
        }
        return count;
    }

    /**
     * Returns whether this evidence already shows a fault that was found in other games. That is so if the same check
     * failed here for the same command, or if the check failed here and never passed for that command.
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

    public boolean isInDoubt(Rule rule) {
        return inDoubt.contains(rule);
    }

    public List<RuleViolation> violations() {
        return violations;
    }

    /**
     * Returns the texts that the student chose, such as an insult. A text is left out if its rule is in doubt, because
     * the line may then be something else.
     */
    public List<String> choices() {
        return choices.entrySet().stream()
                .filter(choice -> !isInDoubt(choice.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Set<String> notes() {
        return notes;
    }
}
