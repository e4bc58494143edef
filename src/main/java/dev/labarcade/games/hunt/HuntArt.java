package dev.labarcade.games.hunt;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;
import dev.labarcade.engine.screen.Screen;
import java.util.List;

/** Draws the field and the troll. */
final class HuntArt {

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private HuntArt() {}

    /** The field under a line of column letters. Once the player has quit, it shows what was buried. */
    static Board field(Search search, Field field) {
        return field(search, field, List.of());
    }

    /** The same with these cells lit up. */
    static Board field(Search search, Field field, List<Cell> lit) {
        Size size = field.size();
        int cellWidth = cellWidth(search);
        Canvas canvas = new Canvas(1 + size.width() * cellWidth, 1 + size.height());
        for (int column = 0; column < size.width(); column++) {
            canvas.put(0, (column + 1) * cellWidth, Cell.letter(column), ColourRole.LABEL);
        }
        for (int row = 0; row < size.height(); row++) {
            canvas.put(1 + row, 0, Cell.letter(row), ColourRole.LABEL);
        }
        for (Cell cell : size.cells()) {
            Span mark = mark(search, field, cell);
            int end = 1 + (cell.column() + 1) * cellWidth;
            canvas.draw(
                    1 + cell.row(),
                    end - mark.text().length(),
                    mark.text(),
                    lit.contains(cell) ? ColourRole.LIT : mark.role());
        }
        return canvas.board();
    }

    /** Where on the board a click finds each cell. */
    static Screen.Grid grid(Search search, Field field) {
        Size size = field.size();
        return new Screen.Grid(
                1,
                1,
                cellWidth(search),
                ALPHABET.substring(0, size.width()),
                ALPHABET.substring(0, size.height()),
                "Dig");
    }

    /** A distance needs one more character than a mark. */
    private static int cellWidth(Search search) {
        return search.rules().marksDistance() ? 3 : 2;
    }

    /** What one cell shows. */
    private static Span mark(Search search, Field field, Cell cell) {
        if (field.found().contains(cell)) {
            return new Span("$", ColourRole.TREASURE);
        }
        if (search.quit() && field.buried().contains(cell)) {
            return new Span("*", ColourRole.DANGER);
        }
        return field.holes()
                .at(cell)
                .map(distance -> search.rules().marksDistance() ? String.valueOf(distance.rounded()) : "X")
                .map(text -> new Span(text, field.stale().contains(cell) ? ColourRole.FAINT : ColourRole.TRAIL))
                .orElse(new Span(".", ColourRole.FAINT));
    }

    /** The board while there is no field yet. */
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

    /** The troll's face: on guard, beaten, or gloating. */
    static Board face(Search search) {
        String eyes = search.isWon() ? "(x) (x)" : search.quit() ? "($) ($)" : "(o) (o)";
        String mouth = search.isWon() ? ".-~-." : search.quit() ? "\\vvv/" : "^---^";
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

    /** The small picture on the menu. */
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
