package dev.labarcade.play.web;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.ColourRole;
import java.util.List;
import java.util.Locale;

/**
 * A game's board, prepared for a template.
 *
 * @param columns the board's width, rounded up to a size that the style sheet has a rule for
 * @param rows the board's height, rounded up in the same way
 * @param html the board's text as escaped HTML, with a span for each stretch of one colour
 */
public record BoardView(int columns, int rows, String html) {

    /**
     * Converts a board to HTML. This is done in Java for speed: a template would take longer to render the board's
     * hundreds of spans than the server takes to handle the rest of a move.
     */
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
