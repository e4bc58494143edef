package dev.labarcade.engine.screen;

import java.util.List;

/**
 * A picture in printable ASCII, as lines of spans.
 *
 * @param width the room that it needs, which stays the same from frame to frame
 */
public record Board(int width, List<List<Span>> lines) {

    /** Neighbouring characters with one role. */
    public record Span(String text, ColourRole role) {}

    public int height() {
        return lines.size();
    }

    /** The picture as a console prints it, each line ending in a newline. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (List<Span> line : lines) {
            line.forEach(span -> text.append(span.text()));
            text.append('\n');
        }
        return text.toString();
    }
}
