package dev.labarcade.play.web;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A board as its template needs it.
 *
 * @param columns its width, rounded up to a size that the style sheet knows
 * @param rows its height, likewise
 * @param pieces the text from first line to last
 */
public record BoardView(int columns, int rows, List<Piece> pieces) {

    /** Text in one colour, with its role as the style sheet spells it. */
    public record Piece(String text, String role) {

        static Piece of(CharSequence text, Role role) {
            return new Piece(text.toString(), role.name().toLowerCase(Locale.ROOT));
        }
    }

    /** Spans of one role are joined across lines, since each piece costs time to render and to send. */
    public static BoardView of(Board board) {
        List<Piece> pieces = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Role role = Role.PLAIN;
        for (List<Span> line : board.lines()) {
            for (Span span : line) {
                if (span.role() != role && !text.isEmpty()) {
                    pieces.add(Piece.of(text, role));
                    text.setLength(0);
                }
                role = span.role();
                text.append(span.text());
            }
            text.append('\n');
        }
        pieces.add(Piece.of(text, role));
        return new BoardView(roundUp(board.width(), 4), roundUp(board.height(), 2), pieces);
    }

    private static int roundUp(int size, int step) {
        return (size + step - 1) / step * step;
    }
}
