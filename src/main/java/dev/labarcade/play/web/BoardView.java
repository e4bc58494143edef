package dev.labarcade.play.web;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.ColourRole;
import java.util.List;
import java.util.Locale;

/**
 * A board as its template needs it.
 *
 * @param columns its width, rounded up to a size that the style sheet knows
 * @param rows its height, likewise
 * @param html its text, escaped, in a span for each colour
 */
public record BoardView(int columns, int rows, String html) {

    /** A board has hundreds of spans, which would take a template longer than all the rest of a move. */
    public static BoardView of(Board board) {
        StringBuilder html = new StringBuilder("<span class=\"plain\">");
        ColourRole role = ColourRole.PLAIN;
        for (List<Span> line : board.lines()) {
            for (Span span : line) {
                if (span.role() != role) {
                    role = span.role();
                    html.append("</span><span class=\"")
                            .append(role.name().toLowerCase(Locale.ROOT))
                            .append("\">");
                }
                html.append(span.text().replace("&", "&amp;").replace("<", "&lt;"));
            }
            html.append('\n');
        }
        return new BoardView(roundUp(board.width(), 4), roundUp(board.height(), 2), html + "</span>");
    }

    private static int roundUp(int size, int step) {
        return (size + step - 1) / step * step;
    }
}
