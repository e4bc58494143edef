package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.MessageTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Stores what the checks have found out about one step of a program's output. */
public final class StepCheckResults {
    private static final String UNKNOWN_VALUE = "...";

    private final ObservedStep step;
    private final Set<OutputItem> own = new HashSet<>();
    private final List<OutputItem> unrecognised = new ArrayList<>();
    private final List<Message> missing = new ArrayList<>();
    private final Map<String, Map<String, String>> rightValues = new HashMap<>();
    private final Map<String, String> rightKeys = new HashMap<>();
    private boolean isLeftToStudent;
    private boolean hasFault;
    private boolean isMisread;
    private boolean isOutOfSync;

    StepCheckResults(ObservedStep step) {
        this.step = step;
        step.items().stream().filter(OutputItem::isUnrecognised).forEach(unrecognised::add);
    }

    /**
     * Records that the assignment lets the student choose part of this step's output. The step then need not match the
     * reference implementation's output.
     *
     * @param items the lines to accept as the student's own words. They no longer count as unrecognised lines.
     */
    public void leaveToStudent(Collection<OutputItem> items) {
        own.addAll(items);
        unrecognised.removeAll(own);
        isLeftToStudent = true;
    }

    public boolean isLeftToStudent() {
        return isLeftToStudent;
    }

    public boolean isOwn(OutputItem item) {
        return own.contains(item);
    }

    /**
     * Returns the unrecognised lines: those that match none of the assignment's messages. Lines that were accepted as
     * the student's own words are left out.
     */
    public List<OutputItem> unrecognised() {
        return Collections.unmodifiableList(unrecognised);
    }

    public boolean hasUnrecognisedLine() {
        return !unrecognised.isEmpty();
    }

    /**
     * Returns whether the program printed a line of text in addition to the expected messages, such as debug output.
     */
    public boolean hasExtraLine() {
        long linesWithWords = unrecognised.stream()
                .filter(line -> OutputItem.hasWords(line.text()))
                .count();
        // An unrecognised line is not always extra. If an expected message is missing, the line may be that message in
        // the student's own words.
        return linesWithWords > missing.size();
    }

    /** Returns whether the program misunderstood this step's command, or crashed or hung while handling it. */
    public boolean isMisread() {
        return isMisread;
    }

    /** Returns whether the step breaks any rule other than {@link Rule#TEXT}. */
    public boolean hasFault() {
        return hasFault;
    }

    void addViolation(RuleViolation violation) {
        hasFault |= !violation.rule().equals(Rule.TEXT);
        isMisread |= violation.kind() == RuleViolation.Kind.MISREAD;
    }

    /** Returns whether the output after this step can no longer be matched to the commands that were typed. */
    public boolean isOutOfSync() {
        return isOutOfSync;
    }

    void markOutOfSync() {
        isOutOfSync = true;
    }

    void addMissing(Message message) {
        if (!missing.contains(message)) {
            missing.add(message);
        }
    }

    /** Returns whether the given message was expected in this step but was not found. */
    public boolean lacks(Message message) {
        return missing.contains(message);
    }

    /** Returns the first message that was expected in this step but was not found. */
    public Optional<Message> firstMissing() {
        return missing.stream().findFirst();
    }

    void correctValue(String key, String slot, String value) {
        rightValues.computeIfAbsent(key, first -> new HashMap<>()).put(slot, value);
    }

    void correctKey(String printed, String expected) {
        rightKeys.put(printed, expected);
    }

    /**
     * Returns a copy of a printed message, corrected for every mistake that the checks found. For example, a wrong
     * number is replaced by the right number.
     */
    public OutputItem corrected(OutputItem item) {
        String key = rightKeys.getOrDefault(item.key(), item.key());
        Map<String, String> values = new HashMap<>(item.values());
        values.putAll(rightValues.getOrDefault(key, Map.of()));
        return new OutputItem(key, values, item.text(), item.start());
    }

    /**
     * Returns the text that the program should have printed for a message. Each placeholder is filled with the first of
     * these that exists: the correct value recorded by a check, the entry in {@code values}, or "...".
     */
    public String expectedText(String key, Map<String, String> values) {
        OutputItem right = corrected(new OutputItem(key, values, "", 0));
        MessageTemplate template = step.template(right.key());
        return template.fill(template.slots().stream()
                .map(slot -> right.values().getOrDefault(slot, UNKNOWN_VALUE))
                .toList());
    }
}
