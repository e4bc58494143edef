package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Something that a player may choose before a game starts.
 *
 * @param name its name in addresses and in storage, which never changes
 * @param fallback the value when none is given; empty if the game then does without
 * @param allowed what may be given, in words that follow "must be"
 * @param choices every value, where they are few enough for a list
 * @param reader turns a tidied value into its one standard spelling, or into nothing if it is not allowed
 * @param words turns a value into what a page calls it, such as "8 by 8"
 * @param isLate whether it came after the game's release. Its default is then left unsaid, as it is in older runs.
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

    /** Returns a copy of this option, marked as added after its game was released. */
    public Option addedLater() {
        return new Option(name, label, fallback, allowed, choices, reader, words, true);
    }

    /** Returns a copy of this option that uses the function to describe a value on a page. */
    public Option inWords(UnaryOperator<String> said) {
        return new Option(name, label, fallback, allowed, choices, reader, said, isLate);
    }

    /** Returns a copy of this option that describes its choices with these words, in order. */
    public Option inWords(String... said) {
        return inWords(value -> said[choices.indexOf(value)]);
    }

    /** One of a few words, in either case. The first is the default. */
    public static Option oneOf(String name, String label, String... words) {
        List<String> choices = List.of(words);
        return new Option(
                name,
                label,
                choices.get(0),
                String.join(" or ", choices),
                choices,
                value -> choices.stream()
                        .filter(choice -> Text.capitals(choice).equals(Text.capitals(value)))
                        .findFirst());
    }

    public static Option number(String name, String label, int min, int max, int fallback) {
        return new Option(
                name,
                label,
                String.valueOf(fallback),
                "a whole number from " + min + " to " + max,
                IntStream.rangeClosed(min, max).mapToObj(String::valueOf).toList(),
                value -> Text.number(value, min, max).map(String::valueOf));
    }

    /**
     * The standard spelling of a value. A blank one counts as not given.
     *
     * @throws BadInput if the value is not allowed
     */
    public String read(String given) {
        String value = Text.tidy(given);
        return value.isEmpty() ? fallback : reader.apply(value).orElseThrow(() -> BadInput.of(name, value, allowed));
    }
}
