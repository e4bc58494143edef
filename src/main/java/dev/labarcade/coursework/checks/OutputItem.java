package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.MessageTemplate;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Represents one part of a program's output: a recognised message, a board, or a line that is neither. A line that is
 * neither is called an unrecognised line.
 *
 * @param key the message's key, or {@link #BOARD} or {@link #UNRECOGNISED}
 * @param values the values that the program printed in the message's placeholders (slots), by placeholder name
 * @param start the index in the output at which the item's text starts
 */
public record OutputItem(String key, Map<String, String> values, String text, int start) {
    public static final String BOARD = "(board)";
    public static final String UNRECOGNISED = "(unrecognised)";

    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,9}");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern SIDES_OF_A_BOX = Pattern.compile("^[*|]\\s{0,99}|\\s{0,99}[*|]$");

    public int end() {
        return start + text.length();
    }

    public boolean isBoard() {
        return key.equals(BOARD);
    }

    public boolean isUnrecognised() {
        return key.equals(UNRECOGNISED);
    }

    public boolean isMessage() {
        return !isBoard() && !isUnrecognised();
    }

    public boolean isPrompt() {
        return MessageTemplate.isPrompt(key);
    }

    /**
     * Returns whether the text contains a word, meaning two letters in a row. For example, "A B C" contains no word.
     */
    public static boolean hasWords(String text) {
        return WORD.matcher(text).find();
    }

    /** Returns the item's text without the left and right borders of a surrounding box. */
    public String textInBox() {
        return SIDES_OF_A_BOX.matcher(text.strip()).replaceAll("");
    }

    /** Returns the value that the program printed in the named placeholder, or an empty string if there is none. */
    public String value(String slot) {
        return values.getOrDefault(slot, "");
    }

    /** Returns the value in the named placeholder as an integer, or an empty result if it is not a whole number. */
    public Optional<Integer> number(String slot) {
        String value = value(slot);
        return WHOLE_NUMBER.matcher(value).matches() ? Optional.of(Integer.valueOf(value)) : Optional.empty();
    }
}
