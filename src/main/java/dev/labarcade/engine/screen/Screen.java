package dev.labarcade.engine.screen;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the web page shows for one state of a game.
 *
 * @param description the board in words, with enough detail to play without seeing the board. A screen reader announces
 *     the description whenever it changes.
 * @param buttons the buttons to show. They may change only when the game switches to another prompt, because the page
 *     does not redraw them after every move.
 * @param grid the clickable cells of the board, if there are any
 * @param facts a few short facts to keep in view, such as the player's latest guesses
 */
public record Screen(
        Board board, String description, Input input, List<Button> buttons, Optional<Grid> grid, List<String> facts) {

    /** The way in which the player types a command at the current prompt. */
    public enum Input {
        /**
         * The command is a single key that stands for an action, such as N for north. On a keyboard without Latin
         * letters, the player presses the key that is where N would be on an English keyboard.
         */
        KEY,
        /** The command is a single typed character, such as a guessed letter. */
        CHARACTER,
        /** The command is a line of text, which the player sends with Enter. */
        LINE
    }

    /**
     * A button that sends a command when the player clicks it.
     *
     * @param key the browser's name for a key that sends the same command, such as "ArrowUp", or null
     * @param isMain whether this is the player's usual action, which the page highlights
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
     * Describes where the clickable cells are on the board. Clicking a cell sends a command made of the cell's column
     * letter and row letter, such as "CD".
     *
     * @param top the board line that holds the first row, counted from 0
     * @param left the position in that line where the first cell starts, counted from 0
     * @param cellWidth the width of a cell in characters; the symbol in a cell is right-aligned
     * @param verb a word for what a click does, such as "Dig"
     */
    public record Grid(int top, int left, int cellWidth, String columns, String rows, String verb) {}
}
