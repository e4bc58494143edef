package dev.labarcade.engine.screen;

import dev.labarcade.engine.screen.Board.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A grid of characters, initially blank, on which a game draws a {@link Board}. Rows and columns count from 0. */
public final class Canvas {

    private final int width;
    private final char[][] chars;
    private final ColourRole[][] roles;

    public Canvas(int width, int height) {
        this.width = width;
        this.chars = new char[height][width];
        this.roles = new ColourRole[height][width];
        for (char[] row : chars) {
            Arrays.fill(row, ' ');
        }
    }

    /** Draws ASCII art with its top left corner at the given row and column. Spaces in the art are transparent. */
    public Canvas draw(int row, int column, String art, ColourRole role) {
        return draw(row, column, art, c -> role);
    }

    /** Draws ASCII art in several colours. The function {@code roleOf} gives the colour role of each character. */
    public Canvas draw(int row, int column, String art, IntFunction<ColourRole> roleOf) {
        int y = row;
        int x = column;
        for (int i = 0; i < art.length(); i++) {
            char c = art.charAt(i);
            if (c == '\n') {
                y++;
                x = column;
            } else {
                put(y, x++, c, roleOf.apply(c));
            }
        }
        return this;
    }

    /** Draws one character, unless it is a space. */
    public void put(int row, int column, char c, ColourRole role) {
        if (c != ' ') {
            chars[row][column] = c;
            roles[row][column] = role;
        }
    }

    public Board board() {
        return new Board(
                width, IntStream.range(0, chars.length).mapToObj(this::spans).toList());
    }

    /**
     * Splits a row into spans, each with a single colour role. A space has no visible colour, so it joins the span
     * before it instead of starting a new span. Trailing spaces are dropped.
     */
    private List<Span> spans(int row) {
        List<Span> spans = new ArrayList<>();
        int start = 0;
        int end = 0;
        ColourRole role = ColourRole.PLAIN;
        for (int x = 0; x < width; x++) {
            if (chars[row][x] == ' ') {
                continue;
            }
            if (roles[row][x] != role && end > 0) {
                spans.add(new Span(new String(chars[row], start, x - start), role));
                start = x;
            }
            role = roles[row][x];
            end = x + 1;
        }
        if (end > 0) {
            spans.add(new Span(new String(chars[row], start, end - start), role));
        }
        return List.copyOf(spans);
    }
}
