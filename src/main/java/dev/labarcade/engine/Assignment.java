package dev.labarcade.engine;

import java.util.List;
import java.util.Map;

/**
 * What a student needs to write a game.
 *
 * @param markdown the task, with headings from {@code ##} down
 * @param required the options of the game that the task describes, where they are not the defaults
 * @param examples runs to compare with; the first is short enough to print on the assignment page
 */
public record Assignment(String markdown, Map<String, String> required, List<Example> examples) {

    /**
     * The input of an example run. Its output comes from the rules.
     *
     * @param name a file name of lower-case letters, digits and dashes
     * @param shows what the run is there to show, in a sentence
     */
    public record Example(String name, String shows, int seed, Map<String, String> options, List<String> commands) {

        /** An example whose commands are the words of one line. */
        public static Example of(String name, String shows, int seed, Map<String, String> options, String commands) {
            return new Example(name, shows, seed, options, List.of(commands.split(" ")));
        }
    }
}
