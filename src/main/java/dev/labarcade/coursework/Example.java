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
public record Example(String name, String shows, int seed, Map<String, String> options, List<String> lines) {

    /** An example whose lines are the words of one text. */
    public static Example of(String name, String shows, int seed, Map<String, String> options, String words) {
        return new Example(name, shows, seed, options, words.isEmpty() ? List.of() : List.of(words.split(" ")));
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
