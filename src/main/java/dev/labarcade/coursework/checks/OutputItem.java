package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.MessageTemplate;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One thing in a program's output: a message, a board, or an unread line, which is neither.
 *
 * @param key a message's name, or {@link #BOARD} or {@link #UNREAD}
 * @param values a message's values, by slot
 * @param start where its text starts in the output
 */
public record OutputItem(String key, Map<String, String> values, String text, int start) {
    public static final String BOARD = "(board)";
    public static final String UNREAD = "(unread)";

    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,9}");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern SIDES_OF_A_BOX = Pattern.compile("^[*|]\\s{0,99}|\\s{0,99}[*|]$");

    public int end() {
        return start + text.length();
    }

    public boolean isBoard() {
        return key.equals(BOARD);
    }

    public boolean isUnread() {
        return key.equals(UNREAD);
    }

    public boolean isMessage() {
        return !isBoard() && !isUnread();
    }

    public boolean isPrompt() {
        return MessageTemplate.isPrompt(key);
    }

    /** Whether a text has a word, which a row of dashes or of single letters does not. */
    public static boolean hasWords(String text) {
        return WORD.matcher(text).find();
    }

    /** Returns the text without the sides of any box around it. */
    public String textInBox() {
        return SIDES_OF_A_BOX.matcher(text.strip()).replaceAll("");
    }

    /** Returns the value in a slot, or an empty string if the message has no such slot. */
    public String value(String slot) {
        return values.getOrDefault(slot, "");
    }

    /** Returns the value in a slot if it is a whole number. */
    public Optional<Integer> number(String slot) {
        String value = value(slot);
        return WHOLE_NUMBER.matcher(value).matches() ? Optional.of(Integer.valueOf(value)) : Optional.empty();
    }
}
