package dev.labarcade.play;

import dev.labarcade.engine.Board;
import dev.labarcade.engine.Board.Span;
import dev.labarcade.engine.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * A board as its template needs it.
 *
 * @param columns its width, rounded up to a size that the style sheet knows
 * @param rows its height, likewise
 * @param pieces the text from first line to last
 */
public record BoardView(int columns, int rows, List<Span> pieces) {

    /** Spans of one role are joined across lines, since each piece costs time to render and to send. */
    public static BoardView of(Board board) {
        List<Span> pieces = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Role role = Role.PLAIN;
        for (List<Span> line : board.lines()) {
            for (Span span : line) {
                if (span.role() != role && !text.isEmpty()) {
                    pieces.add(new Span(text.toString(), role));
                    text.setLength(0);
                }
                role = span.role();
                text.append(span.text());
            }
            text.append('\n');
        }
        pieces.add(new Span(text.toString(), role));
        return new BoardView(roundUp(board.width(), 4), roundUp(board.height(), 2), pieces);
    }

    private static int roundUp(int size, int step) {
        return (size + step - 1) / step * step;
    }
}
