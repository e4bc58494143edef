package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import java.util.Map;
import java.util.Optional;

/**
 * One thing in a program's output: a message, a board, or text that is neither.
 *
 * @param key a message's name, or {@link #BOARD} or {@link #STRAY}
 * @param values a message's by slot, or what the game reads from a board
 * @param start where its text is in the output
 * @param typos how many letters of a message's own words are wrong
 */
public record Item(String key, Map<String, String> values, String text, int start, int typos) {

    public static final String BOARD = "(board)";
    public static final String STRAY = "(stray)";

    public int end() {
        return start + text.length();
    }

    public boolean is(Message message) {
        return key.equals(message.key());
    }

    public boolean isBoard() {
        return key.equals(BOARD);
    }

    public boolean isStray() {
        return key.equals(STRAY);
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
        return Optional.of(value(name))
                .filter(digits -> digits.matches("-?[0-9]{1,9}"))
                .map(Integer::valueOf);
    }
}
