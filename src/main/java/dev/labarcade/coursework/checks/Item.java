package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.Template;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One thing in a program's output: a message, a board, or text that is neither.
 *
 * @param key a message's name, or {@link #BOARD} or {@link #STRAY}
 * @param values a message's, by slot
 * @param start where its text is in the output
 * @param isReworded whether it is in the student's own words, and known only by its place
 */
public record Item(String key, Map<String, String> values, String text, int start, boolean isReworded) {
    public static final String BOARD = "(board)";
    public static final String STRAY = "(stray)";
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,9}");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+([.,][0-9]+)?");

    public int end() {
        return start + text.length();
    }

    public boolean isBoard() {
        return key.equals(BOARD);
    }

    public boolean isStray() {
        return key.equals(STRAY);
    }

    public boolean isMessage() {
        return !isBoard() && !isStray();
    }

    public boolean isPrompt() {
        return Template.isPrompt(key);
    }

    /** A value, or nothing if it has none of that name. */
    public String value(String name) {
        return values.getOrDefault(name, "");
    }

    /** A value as a whole number; empty if it is none. */
    public Optional<Integer> number(String name) {
        return Optional.of(value(name)).filter(WHOLE_NUMBER.asMatchPredicate()).map(Integer::valueOf);
    }

    /** Its text without the numbers, which is the same each time that a program prints one line. */
    public String outline() {
        return NUMBER.matcher(text.strip()).replaceAll("0");
    }

    /** The same, further on in the output. */
    public Item movedBy(int distance) {
        return new Item(key, values, text, start + distance, isReworded);
    }
}
