package dev.labarcade.games.explorer;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;
import dev.labarcade.engine.text.TextUtils;

/** Draws the map, the small pictures, and the boxes around messages. */
public final class ExplorerArt {

    private static final int LEFT = 6;
    private static final int TOP = 1;
    private static final int WIDTH = LEFT + 2 * Position.SIDE + 3;
    private static final int BOTTOM = TOP + Position.SIDE;
    private static final int LABEL_EVERY = 5;

    private ExplorerArt() {}

    public static String inLines(String message) {
        String edge = "+" + "-".repeat(TextUtils.length(message) + 2) + "+\n";
        return edge + "| " + message + " |\n" + edge;
    }

    public static String inStars(String message) {
        String edge = "*".repeat(TextUtils.length(message) + 4) + "\n";
        return edge + "* " + message + " *\n" + edge;
    }

    static Board map(ExplorerState state) {
        Canvas canvas = new Canvas(WIDTH, BOTTOM + 3);
        for (int y = -Position.EDGE; y <= Position.EDGE; y++) {
            for (int x = -Position.EDGE; x <= Position.EDGE; x++) {
                boolean walked = state.hasWalked(new Position(x, y));
                canvas.put(row(y), column(x), walked ? '#' : '.', walked ? ColourRole.TRAIL : ColourRole.FAINT);
            }
        }
        state.found().forEach(treasure -> mark(canvas, state.world().placeOf(treasure), '$', ColourRole.TREASURE));
        mark(canvas, state.position(), '@', ColourRole.HERO);
        drawAxes(canvas);
        drawLegend(canvas);
        return canvas.board();
    }

    private static void drawAxes(Canvas canvas) {
        String edge = "+" + "-".repeat(2 * Position.SIDE + 1) + "+";
        canvas.draw(0, LEFT - 2, edge, ColourRole.FAINT).draw(BOTTOM, LEFT - 2, edge, ColourRole.FAINT);
        for (int row = TOP; row < BOTTOM; row++) {
            canvas.put(row, LEFT - 2, '|', ColourRole.FAINT);
            canvas.put(row, column(Position.EDGE) + 2, '|', ColourRole.FAINT);
        }
        for (int n = -Position.EDGE; n <= Position.EDGE; n += LABEL_EVERY) {
            String label = String.valueOf(n);
            canvas.draw(row(n), LEFT - 3 - label.length(), label, ColourRole.LABEL);
            canvas.draw(BOTTOM + 1, column(n) + 1 - label.length(), label, ColourRole.LABEL);
        }
        canvas.draw(0, 2, "y", ColourRole.LABEL).draw(BOTTOM + 1, WIDTH - 1, "x", ColourRole.LABEL);
        canvas.draw(0, column(0) - 1, "[N]", ColourRole.LABEL);
    }

    private static void drawLegend(Canvas canvas) {
        canvas.draw(BOTTOM + 2, LEFT + 5, "@ you", ColourRole.HERO)
                .draw(BOTTOM + 2, LEFT + 14, "# walked", ColourRole.TRAIL)
                .draw(BOTTOM + 2, LEFT + 26, "$ found", ColourRole.TREASURE);
    }

    private static void mark(Canvas canvas, Position position, char mark, ColourRole role) {
        canvas.put(row(position.y()), column(position.x()), mark, role);
    }

    private static int row(int y) {
        return TOP + Position.EDGE - y;
    }

    private static int column(int x) {
        return LEFT + 2 * (x + Position.EDGE);
    }

    static Board chest() {
        return new Canvas(15, 6)
                .draw(0, 0, """
                 *  _______  *
                   /      /|
                * /______/ / *
                  $$$$$$$$/|
                 |___()___|/
                 |________|
                """, character -> "$*".indexOf(character) >= 0 ? ColourRole.TREASURE : ColourRole.EARTH)
                .board();
    }

    static Board picture() {
        return new Canvas(28, 8)
                .draw(0, 0, ". . . . . . . . .\n".repeat(8), ColourRole.FAINT)
                .draw(2, 2, "        # #\n        #\n    # # #\n    #\n# # #", ColourRole.TRAIL)
                .draw(2, 14, "@", ColourRole.HERO)
                .draw(4, 6, "$", ColourRole.TREASURE)
                .draw(1, 19, "    N\n    |\nW --+-- E\n    |\n    S", ColourRole.LABEL)
                .board();
    }
}
