package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A setting that a player may choose before a game starts.
 *
 * @param name the option's name in URLs and in the database, which must never change
 * @param fallback the default value, or an empty string if the option has no default
 * @param allowed a description of the allowed values, which follows "must be" in an error message
 * @param choices all the allowed values, or an empty list if there are too many to list
 * @param reader converts a trimmed value to its canonical spelling, or to empty if the value is not allowed
 * @param words converts a value to the words that a page shows, such as "8 by 8"
 * @param isLate whether this setting was added after the game's release. Games saved before then have no value for it.
 *     So that old and new games still have equal settings, {@link Options#parse} leaves this setting out of its result
 *     when the value is the default.
 */
public record Option(
        String name,
        String label,
        String fallback,
        String allowed,
        List<String> choices,
        Function<String, Optional<String>> reader,
        UnaryOperator<String> words,
        boolean isLate) {

    public Option(
            String name,
            String label,
            String fallback,
            String allowed,
            List<String> choices,
            Function<String, Optional<String>> reader) {
        this(name, label, fallback, allowed, choices, reader, value -> label + " " + value, false);
    }

    /**
     * Returns a copy of this option, marked as added after the game's release. Runs that were saved before the option
     * existed do not list it. So that old and new runs with the same settings compare as equal, {@link Options} omits a
     * marked option whenever it has its default value.
     */
    public Option addedLater() {
        return new Option(name, label, fallback, allowed, choices, reader, words, true);
    }

    /** Returns a copy of this option that uses {@code describe} to turn a value into display text, such as "8 by 8". */
    public Option inWords(UnaryOperator<String> describe) {
        return new Option(name, label, fallback, allowed, choices, reader, describe, isLate);
    }

    /** Returns a copy of this option with a display text for each allowed value, in the order of {@link #choices}. */
    public Option inWords(String... descriptions) {
        return inWords(value -> descriptions[choices.indexOf(value)]);
    }

    /**
     * Creates an option whose value is one of the given words, in upper or lower case. The first word is the default.
     */
    public static Option oneOf(String name, String label, String... words) {
        List<String> choices = List.of(words);
        return new Option(
                name,
                label,
                choices.get(0),
                String.join(" or ", choices),
                choices,
                value -> choices.stream()
                        .filter(choice -> TextUtils.capitals(choice).equals(TextUtils.capitals(value)))
                        .findFirst());
    }

    public static Option number(String name, String label, int min, int max, int fallback) {
        return new Option(
                name,
                label,
                String.valueOf(fallback),
                "a whole number from " + min + " to " + max,
                IntStream.rangeClosed(min, max).mapToObj(String::valueOf).toList(),
                value -> TextUtils.number(value, min, max).map(String::valueOf));
    }

    /**
     * Returns the standard spelling of a value, or the option's default if the value is blank.
     *
     * @throws BadInputException if the value is not allowed
     */
    public String read(String given) {
        String value = TextUtils.tidy(given);
        return value.isEmpty()
                ? fallback
                : reader.apply(value).orElseThrow(() -> BadInputException.of(name, value, allowed));
    }
}
