package dev.labarcade.games.hunt;

import dev.labarcade.engine.text.TextUtils;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The width and height, in cells, of the field in which the player digs. */
public record FieldSize(int width, int height) {

    private static final int MIN = 5;
    public static final int MAX = 26;
    private static final Pattern ONE_OR_TWO_NUMBERS =
            Pattern.compile("([0-9]+)(?:(?:[ \\t]*[xX×*,][ \\t]*|[ \\t]+)([0-9]+))?");

    /**
     * Parses a size such as "12x8", or a single number for a square field. Returns empty if the text has another form
     * or a side is out of range.
     */
    public static Optional<FieldSize> parse(String text) {
        Matcher numbers = ONE_OR_TWO_NUMBERS.matcher(text);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        Optional<Integer> width = TextUtils.number(numbers.group(1), MIN, MAX);
        Optional<Integer> height = numbers.group(2) == null ? width : TextUtils.number(numbers.group(2), MIN, MAX);
        if (width.isEmpty() || height.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new FieldSize(width.get(), height.get()));
    }

    /** Returns the number of cells in the field. */
    public int area() {
        return width * height;
    }

    /** Returns whether a cell lies inside the field. */
    public boolean contains(Cell cell) {
        return cell.column() < width && cell.row() < height;
    }

    /** Returns the cell with the given number. Cells are numbered from 0 in reading order. */
    public Cell cell(int number) {
        return new Cell(number % width, number / width);
    }

    /** Returns every cell of the field, in reading order. */
    public List<Cell> cells() {
        return IntStream.range(0, area()).mapToObj(this::cell).toList();
    }

    /** Returns the letter of the rightmost column. */
    public char lastColumn() {
        return Cell.letter(width - 1);
    }

    /** Returns the letter of the bottom row. */
    public char lastRow() {
        return Cell.letter(height - 1);
    }

    /** Returns the size as text, such as "12x8". */
    public String text() {
        return width + "x" + height;
    }
}
