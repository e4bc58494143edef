package dev.labarcade.coursework;

import dev.labarcade.engine.Game;
import java.util.List;
import java.util.Map;

/** A game as a task for students. The task's text is {@code assignment.md} in the game's resource folder. */
public interface Coursework {

    Game<?> game();

    /** The options of the game that the task requires, where they are not the defaults. */
    default Map<String, String> required() {
        return Map.of();
    }

    /** What stands for each {@code {{name}}} in the text: art and tables, made by the code that the game itself uses. */
    default Map<String, String> insertions() {
        return Map.of();
    }

    /** Runs to compare with, which together print every message. The first is short enough to be shown in full. */
    List<Example> examples();
}
