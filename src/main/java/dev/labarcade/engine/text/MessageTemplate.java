package dev.labarcade.engine.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry of a wording.
 *
 * @param when the comment, which says when it is printed
 * @param text with a {@code {slot}} wherever a value goes
 * @param slots their names, in the order in which the rules give the values
 */
public record MessageTemplate(String key, String when, String text, List<String> slots) {

    public static final Pattern SLOT = Pattern.compile("\\{([a-z]+)}");

    public static MessageTemplate of(String key, String when, String text) {
        return new MessageTemplate(
                key,
                when,
                text,
                SLOT.matcher(text)
                        .results()
                        .map(slot -> slot.group(1))
                        .distinct()
                        .toList());
    }

    /** A prompt is followed by one space, and not by a newline. */
    public boolean isPrompt() {
        return isPrompt(key);
    }

    public static boolean isPrompt(String key) {
        return key.endsWith("prompt");
    }

    /** A word such as {@code direction.north} is never printed alone: it fills the slot {@code {direction}}. */
    public boolean isWord() {
        return key.contains(".");
    }

    /** Whether its text has this value. A teacher's may do without. */
    public boolean shows(String slot) {
        return text.contains("{" + slot + "}");
    }

    public String fill(List<String> values) {
        return slots.isEmpty()
                ? text
                : SLOT.matcher(text)
                        .replaceAll(slot -> Matcher.quoteReplacement(values.get(slots.indexOf(slot.group(1)))));
    }
}
