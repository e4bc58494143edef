package dev.labarcade.engine.screen;

import java.util.List;

/**
 * A picture in printable ASCII. Each line is a list of spans, so that parts of a line can have different colours.
 *
 * @param width the number of columns to reserve for the picture, which stays the same when the picture is redrawn
 */
public record Board(int width, List<List<Span>> lines) {

    /** Adjacent characters on one line that have the same colour role. */
    public record Span(String text, ColourRole role) {}

    public int height() {
        return lines.size();
    }

    /** Returns the picture as plain text. Every line ends in a newline. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (List<Span> line : lines) {
            line.forEach(span -> text.append(span.text()));
            text.append('\n');
        }
        return text.toString();
    }
}
