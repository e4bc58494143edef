package dev.labarcade.engine.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of one of a game's messages. The text may contain slots, which are placeholders such as {@code {direction}}.
 *
 * @param when says when the message is printed; taken from the comment above the message in {@code messages.txt}
 * @param text the message's text, with a {@code {slot}} wherever a value goes
 * @param slots the names of the slots, in the order in which the game supplies the values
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

    /** Returns whether this message is a prompt. A prompt is printed with one space after it instead of a newline. */
    public boolean isPrompt() {
        return isPrompt(key);
    }

    public static boolean isPrompt(String key) {
        return key.endsWith("prompt");
    }

    /**
     * Returns whether this template is only ever inserted into another message, and is never printed alone. For
     * example, the word with the key {@code direction.north} replaces the placeholder {@code {direction}}.
     */
    public boolean isWord() {
        return key.contains(".");
    }

    /**
     * Returns whether the text contains the placeholder with the given name. A teacher who rewrites a message is
     * allowed to leave placeholders out.
     */
    public boolean shows(String slot) {
        return text.contains("{" + slot + "}");
    }

    public String fill(List<String> values) {
        if (slots.isEmpty()) {
            return text;
        }
        return SLOT.matcher(text).replaceAll(slot -> {
            String value = values.get(slots.indexOf(slot.group(1)));
            return Matcher.quoteReplacement(value);
        });
    }
}
