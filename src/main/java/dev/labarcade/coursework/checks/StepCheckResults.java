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

/** What the checks have found out about one step. */
public final class StepCheckResults {
    private static final String UNKNOWN_VALUE = "...";

    private final ObservedStep step;
    private final Set<OutputItem> own = new HashSet<>();
    private final List<OutputItem> unread = new ArrayList<>();
    private final List<Message> missing = new ArrayList<>();
    private final Map<String, Map<String, String>> rightValues = new HashMap<>();
    private final Map<String, String> rightKeys = new HashMap<>();
    private boolean isLeftToStudent;
    private boolean hasFault;
    private boolean isMisread;
    private boolean isLost;

    StepCheckResults(ObservedStep step) {
        this.step = step;
        step.items().stream().filter(OutputItem::isUnread).forEach(unread::add);
    }

    /** Notes that the assignment leaves these items' words to the student, so the step may differ from our game's. */
    public void leaveToStudent(Collection<OutputItem> items) {
        own.addAll(items);
        unread.removeAll(own);
        isLeftToStudent = true;
    }

    public boolean isLeftToStudent() {
        return isLeftToStudent;
    }

    public boolean isOwn(OutputItem item) {
        return own.contains(item);
    }

    /** Returns the lines that are neither the assignment's nor left to the student. */
    public List<OutputItem> unread() {
        return Collections.unmodifiableList(unread);
    }

    public boolean hasUnread() {
        return !unread.isEmpty();
    }

    /** Whether the step has more unread lines than it lacks messages, as it does with debug output. */
    public boolean hasExtraLine() {
        return unread().stream()
                        .filter(line -> OutputItem.hasWords(line.text()))
                        .count()
                > missing.size();
    }

    /** Whether the command was taken for something else, or the program did not get through it. */
    public boolean isMisread() {
        return isMisread;
    }

    /** Whether the step breaks a rule other than the rule for text. */
    public boolean hasFault() {
        return hasFault;
    }

    void note(RuleViolation fault) {
        hasFault |= !fault.rule().equals(Rule.TEXT);
        isMisread |= fault.kind() == RuleViolation.Kind.MISREAD;
    }

    /** Whether there is no telling which commands the rest of the output answers. */
    public boolean isLost() {
        return isLost;
    }

    void markLost() {
        isLost = true;
    }

    void addMissing(Message message) {
        if (!missing.contains(message)) {
            missing.add(message);
        }
    }

    /** Whether this message was due and was not found. */
    public boolean lacks(Message message) {
        return missing.contains(message);
    }

    /** Returns the first message that was due and was not found. */
    public Optional<Message> firstMissing() {
        return missing.stream().findFirst();
    }

    void correctValue(String key, String slot, String value) {
        rightValues.computeIfAbsent(key, first -> new HashMap<>()).put(slot, value);
    }

    void correctKey(String printed, String due) {
        rightKeys.put(printed, due);
    }

    /** Returns a message with every correction that the checks have made. */
    public OutputItem corrected(OutputItem item) {
        String key = rightKeys.getOrDefault(item.key(), item.key());
        Map<String, String> values = new HashMap<>(item.values());
        values.putAll(rightValues.getOrDefault(key, Map.of()));
        return new OutputItem(key, values, item.text(), item.start());
    }

    /** Returns a message's text with the values that are known to be right, and dots for any others. */
    public String rightText(String key, Map<String, String> values) {
        OutputItem right = corrected(new OutputItem(key, values, "", 0));
        MessageTemplate template = step.template(right.key());
        return template.fill(template.slots().stream()
                .map(slot -> right.values().getOrDefault(slot, UNKNOWN_VALUE))
                .toList());
    }
}
