package dev.labarcade.coursework.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records which rules a program was seen to keep and to break, and which rules its unread lines leave in doubt. */
public abstract class RuleLedger {
    private final Map<ObservedStep, StepCheckResults> records;
    private final Set<Rule> kept = new HashSet<>();
    private final Set<Rule> broken = new HashSet<>();
    private final Set<Rule> inDoubt = new HashSet<>();
    private final List<RuleViolation> faults = new ArrayList<>();
    private final Map<RuleViolation.Check, Set<String>> commandsUnderstood = new HashMap<>();
    private final Map<String, Rule> choices = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    RuleLedger(Map<ObservedStep, StepCheckResults> records) {
        this.records = records;
    }

    Map<ObservedStep, StepCheckResults> records() {
        return records;
    }

    void noteUnderstood(RuleViolation.Check check, ObservedStep step) {
        commandsUnderstood.computeIfAbsent(check, first -> new HashSet<>()).add(step.command());
    }

    public void add(RuleViolation fault) {
        faults.add(fault);
        broken.add(fault.rule());
        of(fault.step()).note(fault);
    }

    /** Notes that a step shows the rule kept. */
    public void credit(Rule rule, ObservedStep step) {
        if (!step.isUnasked()) {
            kept.add(rule);
        }
    }

    /** Notes that the checker cannot tell whether these rules are kept. They are unknown, unless something breaks them. */
    public void doubt(Collection<Rule> rules) {
        inDoubt.addAll(rules);
    }

    public void doubtIfUnread(ObservedStep step, Collection<Rule> rules) {
        if (of(step).hasUnread() && !step.isUnasked()) {
            doubt(rules);
        }
    }

    /** Notes what the program prints where the student was to choose the words, whether they are the student's or ours. */
    public void chose(Rule rule, String words) {
        choices.put(words, rule);
    }

    /** Tells the reader of the report what could not be judged, and why. */
    public void note(String text) {
        notes.add(text);
    }

    public StepCheckResults of(ObservedStep step) {
        return records.computeIfAbsent(step, StepCheckResults::new);
    }

    /** Whether the game cannot be followed beyond this step. A game's checks must stop there. */
    public boolean isLostAt(ObservedStep step) {
        return of(step).isLost();
    }

    /** Returns the steps of a game that the checks have followed, including any in which they lost it. */
    public List<ObservedStep> followed(ObservedGame game) {
        List<ObservedStep> steps = new ArrayList<>();
        for (ObservedStep step : game.steps()) {
            steps.add(step);
            if (isLostAt(step)) {
                break;
            }
        }
        return steps;
    }

    /** Counts the commands of a game up to the first that the program misread, or whose reply cannot be followed. */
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

    /** Whether these games fail the same check as another fault, and either fail it for the same command or never pass it for that command. */
    public boolean hasTheSameFault(RuleViolation other) {
        String command = other.step().command();
        boolean isUnderstood =
                commandsUnderstood.getOrDefault(other.check(), Set.of()).contains(command);
        return faults.stream()
                .filter(fault -> fault.check().equals(other.check()))
                .anyMatch(fault -> !isUnderstood || fault.step().command().equals(command));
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

    public List<RuleViolation> faults() {
        return faults;
    }

    /** Returns the words that the student has chosen, unless their rule is unknown and they may be something else. */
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
