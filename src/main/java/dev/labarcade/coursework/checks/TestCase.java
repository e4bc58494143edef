package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Option;
import java.util.List;
import java.util.Map;

/**
 * A seed and lines of input that try some rules.
 *
 * @param options the options that differ from those being checked, such as {@code cat=on} to see the cat switched on
 */
public record TestCase(Aim aim, int seed, Map<String, String> options, List<String> lines) {
    public enum Aim {
        /** The game's own rules. Its lines are plain: one word each, in lower case. */
        RULES,
        INPUT,
        END_OF_INPUT
    }

    public TestCase(Aim aim, int seed, List<String> lines) {
        this(aim, seed, Map.of(), lines);
    }

    /** A case whose lines are the words of one text. */
    public static TestCase of(int seed, String words) {
        return new TestCase(
                Aim.RULES,
                seed,
                words.isBlank() ? List.of() : List.of(words.strip().split(" +")));
    }

    /** A case of lines that a program may fail to read as one command each. */
    public static TestCase ofWholeLines(int seed, String... lines) {
        return new TestCase(Aim.INPUT, seed, List.of(lines));
    }

    public TestCase with(List<String> other) {
        return new TestCase(aim, seed, options, other);
    }

    public TestCase withOption(Option option, String value) {
        return new TestCase(aim, seed, Map.of(option.name(), value), lines);
    }

    public TestCase aimedAt(Aim other) {
        return new TestCase(other, seed, options, lines);
    }
}
