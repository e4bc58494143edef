package dev.labarcade.games.hunt;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;
import dev.labarcade.engine.screen.Screen;
import java.util.List;
import java.util.Optional;

/** Draws the field and the troll. */
final class HuntArt {

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private HuntArt() {}

    /**
     * Draws the field with letters on its columns and rows. If the player has quit, the buried treasures are shown too.
     */
    static Board field(HuntState state, Field field) {
        return field(state, field, List.of());
    }

    /** Draws the field with the cells in {@code lit} highlighted. */
    static Board field(HuntState state, Field field, List<Cell> lit) {
        FieldSize size = field.size();
        int cellWidth = cellWidth(state);
        Canvas canvas = new Canvas(1 + size.width() * cellWidth, 1 + size.height());
        for (int column = 0; column < size.width(); column++) {
            canvas.put(0, (column + 1) * cellWidth, Cell.letter(column), ColourRole.LABEL);
        }
        for (int row = 0; row < size.height(); row++) {
            canvas.put(1 + row, 0, Cell.letter(row), ColourRole.LABEL);
        }
        for (Cell cell : size.cells()) {
            Span mark = mark(state, field, cell);
            int end = 1 + (cell.column() + 1) * cellWidth;
            ColourRole role = lit.contains(cell) ? ColourRole.LIT : mark.role();
            canvas.draw(1 + cell.row(), end - mark.text().length(), mark.text(), role);
        }
        return canvas.board();
    }

    /** Returns the layout of the cells on the board, so that the page can tell which cell was clicked. */
    static Screen.Grid grid(HuntState state, Field field) {
        FieldSize size = field.size();
        return new Screen.Grid(
                1,
                1,
                cellWidth(state),
                ALPHABET.substring(0, size.width()),
                ALPHABET.substring(0, size.height()),
                "Dig");
    }

    /**
     * Returns the width of a cell in characters. Cells are wider when they show distances, which can have two digits.
     */
    private static int cellWidth(HuntState state) {
        return state.rules().marksDistance() ? 3 : 2;
    }

    /** Returns the symbol or number to draw in one cell, with its colour role. */
    private static Span mark(HuntState state, Field field, Cell cell) {
        if (field.found().contains(cell)) {
            return new Span("$", ColourRole.TREASURE);
        }
        if (state.quit() && field.buried().contains(cell)) {
            return new Span("*", ColourRole.DANGER);
        }
        Optional<Distance> distance = field.holes().at(cell);
        if (distance.isEmpty()) {
            return new Span(".", ColourRole.FAINT);
        }
        String text =
                state.rules().marksDistance() ? String.valueOf(distance.get().rounded()) : "X";
        return new Span(text, field.stale().contains(cell) ? ColourRole.FAINT : ColourRole.TRAIL);
    }

    /** Draws the whole troll, which the page shows until the player has chosen the size of the field. */
    static Board troll() {
        return new Canvas(38, 14)
                .draw(0, 4, """
                             \\\\\\|||///
                           .-'       '-.
                        /\\/  __     __  \\/\\
                        \\    (o)   (o)    /
                         \\|     (_)     |/
                          |  /\\_____/\\  |
                           \\  '-----'  /
                         .--'-._____.-'--.
                        /  |           |  \\______
                        \\__|           |_______m_)
                           |_____,_____|
                           (___)   (___)
                        """, ColourRole.PLANT)
                .draw(5, 29, "===\n |\n |\n\n\n_|_\n\\ /", ColourRole.EARTH)
                .draw(10, 34, " $\n$$$", ColourRole.TREASURE)
                .draw(12, 0, "^".repeat(38), ColourRole.EARTH)
                .board();
    }

    /**
     * Draws the troll's face. The troll looks defeated if the player has won, gloats if the player has quit, and looks
     * watchful during play.
     */
    static Board face(HuntState state) {
        if (state.isWon()) {
            return face("(x) (x)", ".-~-.");
        }
        if (state.quit()) {
            return face("($) ($)", "\\vvv/");
        }
        return face("(o) (o)", "^---^");
    }

    /** Draws the troll's face with the given eyes and mouth. */
    private static Board face(String eyes, String mouth) {
        return new Canvas(11, 6)
                .draw(0, 0, """
                  \\\\|||//
                /\\ _   _ /\\
                \\         /
                 |  (_)  |
                 |       |
                  \\_____/
                """, ColourRole.PLANT)
                .draw(2, 2, eyes, ColourRole.DANGER)
                .draw(4, 3, mouth, ColourRole.EARTH)
                .board();
    }

    /** Draws the small picture for the menu. */
    static Board picture() {
        return new Canvas(28, 8)
                .draw(0, 0, "  A B C D E F\nA\nB\nC\nD\nE\nF\nG", ColourRole.LABEL)
                .draw(1, 2, ". . . . . .\n".repeat(7), ColourRole.FAINT)
                .draw(1, 2, "X         X", ColourRole.TRAIL)
                .draw(5, 8, "$", ColourRole.TREASURE)
                .draw(1, 15, """
                           \\\\|||//
                         /\\ _   _ /\\
                         \\ (o) (o) /
                          |  (_)  |
                          | ^---^ |
                           \\_____/
                        """, ColourRole.PLANT)
                .board();
    }
}
