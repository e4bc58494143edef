package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Option;
import java.util.List;
import java.util.Map;

/**
 * Holds the seed and the lines of input for one run of a student's program.
 *
 * @param aim the kind of rule that the case tests
 * @param options the game options that this case overrides, such as {@code cat=on}
 */
public record TestCase(Aim aim, int seed, Map<String, String> options, List<String> lines) {
    public enum Aim {
        /** The case tests the game's own rules. Each line of input is a single word in lower case. */
        RULES,
        INPUT,
        END_OF_INPUT
    }

    public TestCase(Aim aim, int seed, List<String> lines) {
        this(aim, seed, Map.of(), lines);
    }

    /** Returns a test case that has one line of input for each space-separated word. */
    public static TestCase of(int seed, String words) {
        return new TestCase(
                Aim.RULES,
                seed,
                words.isBlank() ? List.of() : List.of(words.strip().split(" +")));
    }

    /** Returns a test case that checks whether a program reads each whole line as one command. */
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
