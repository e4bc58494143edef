package dev.labarcade.engine.screen;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows of a game.
 *
 * @param description enough to play from without seeing the board; it is read aloud whenever it changes
 * @param buttons the commands that a click can give, which stay the same as long as the question does
 * @param grid the cells of the board that a click can choose, if any
 * @param facts a few short facts worth keeping in view, such as the latest tries
 */
public record Screen(
        Board board, String description, Input input, List<Button> buttons, Optional<Grid> grid, List<String> facts) {

    /** How the prompt takes its answer. */
    public enum Input {
        /** One key that stands for an action, so on a non-Latin layout its place on the keyboard counts. */
        KEY,
        /** One key that stands for itself. */
        CHARACTER,
        /** A line, sent with Enter. */
        LINE
    }

    /**
     * A command that a click can give.
     *
     * @param key a key that gives it too, by the browser's name for it, such as "ArrowUp"
     * @param isMain whether it is what a player mostly does here
     */
    public record Button(
            String label, String command, @Nullable String key, boolean isMain) {

        public static Button of(String label, String command) {
            return new Button(label, command, null, false);
        }

        public static Button main(String label, String command) {
            return new Button(label, command, null, true);
        }
    }

    /**
     * Where the clickable cells are on the board. A cell's command is its column's letter, then its row's.
     *
     * @param top the line of the first row, from 0
     * @param left the position in that line where the first cell starts, from 0
     * @param cellWidth the characters in a cell, whose mark stands at its right end
     * @param verb what a click does, such as "Dig"
     */
    public record Grid(int top, int left, int cellWidth, String columns, String rows, String verb) {}
}
