package dev.labarcade.coursework;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The input of an example run. Its output comes from the rules.
 *
 * @param name a file name of lower-case letters, digits and dashes
 * @param shows what the run is there to show, in a sentence
 */
public record ExampleRun(String name, String shows, int seed, Map<String, String> options, List<String> lines) {

    /** An example whose lines are the words of one text. */
    public static ExampleRun of(String name, String shows, int seed, Map<String, String> options, String words) {
        return new ExampleRun(name, shows, seed, options, words.isEmpty() ? List.of() : List.of(words.split(" ")));
    }

    /** Returns the examples that have these names, with other options. */
    public static List<ExampleRun> named(List<ExampleRun> all, Map<String, String> options, String... names) {
        return all.stream()
                .filter(example -> List.of(names).contains(example.name()))
                .map(example -> example.with(options))
                .toList();
    }

    /** Returns false for an optional extra or an earlier stage. The loops in examples.zip go by the same names. */
    public boolean isRequired() {
        return !name.startsWith("extra-") && !name.startsWith("stage-");
    }

    public ExampleRun with(Map<String, String> otherOptions) {
        return new ExampleRun(name, shows, seed, otherOptions, lines);
    }

    public Run run(Game<?> game) {
        return run(game, game.wording());
    }

    public Run run(Game<?> game, Wording wording) {
        return Run.ofLines(Setup.parse(game, options, () -> seed).in(wording), lines);
    }

    /** The lines as a file, blank ones too. */
    public String input() {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
}
