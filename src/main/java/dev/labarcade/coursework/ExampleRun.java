package dev.labarcade.coursework;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Holds the input of an example run for an assignment. The output is produced by playing the game with that input.
 *
 * @param name the name of the example's folder in examples.zip, made of lower-case letters, digits and dashes
 * @param shows a sentence that says what the run demonstrates
 */
public record ExampleRun(
        String name, String shows, int seed, Map<String, String> options, List<String> lines, Kind kind) {

    /**
     * Says what an example demonstrates: the game that every student must write, an optional extra feature, or an
     * earlier stage of an assignment that is built in stages.
     */
    public enum Kind {
        REQUIRED(""),
        EXTRA("extra-"),
        STAGE("stage-");

        private final String namePrefix;

        Kind(String namePrefix) {
            this.namePrefix = namePrefix;
        }
    }

    /** Creates an example of kind {@link Kind#REQUIRED}. */
    public ExampleRun(String name, String shows, int seed, Map<String, String> options, List<String> lines) {
        this(name, shows, seed, options, lines, Kind.REQUIRED);
    }

    /** Returns an example of kind {@link Kind#REQUIRED}. Each space-separated word becomes one line of input. */
    public static ExampleRun of(String name, String shows, int seed, Map<String, String> options, String words) {
        return new ExampleRun(name, shows, seed, options, words.isEmpty() ? List.of() : List.of(words.split(" ")));
    }

    /** Picks the examples with the given names from {@code all}, and returns copies that use the given options. */
    public static List<ExampleRun> named(List<ExampleRun> all, Map<String, String> options, String... names) {
        return all.stream()
                .filter(example -> List.of(names).contains(example.name()))
                .map(example -> example.with(options))
                .toList();
    }

    /** Returns an example of an optional extra feature of the game. The name gets the prefix "extra-". */
    public static ExampleRun extra(String name, String shows, int seed, Map<String, String> options, String words) {
        return of(name, shows, seed, options, words).as(Kind.EXTRA);
    }

    /**
     * Returns a copy of this example with the given {@link Kind}. The copy's name gets that kind's prefix, such as
     * "extra-" for an optional feature. The prefix lets a shell script recognise optional examples and skip them.
     */
    public ExampleRun as(Kind otherKind) {
        return new ExampleRun(otherKind.namePrefix + name, shows, seed, options, lines, otherKind);
    }

    public boolean isRequired() {
        return kind == Kind.REQUIRED;
    }

    public ExampleRun with(Map<String, String> otherOptions) {
        return new ExampleRun(name, shows, seed, otherOptions, lines, kind);
    }

    public Run run(Game<?> game) {
        return run(game, game.wording());
    }

    public Run run(Game<?> game, Wording wording) {
        return Run.ofLines(Setup.parse(game, options, () -> seed).withWording(wording), lines);
    }

    /** Returns the lines of input, including blank lines, as the contents of a text file. */
    public String input() {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
}
