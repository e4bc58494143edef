package dev.labarcade.games.hunt;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The width and height of a field. */
public record Size(int width, int height) {

    private static final int MIN = 5;
    public static final int MAX = 26;
    private static final Pattern ONE_OR_TWO_NUMBERS =
            Pattern.compile("([0-9]+)(?:(?:[ \\t]*[xX×*,][ \\t]*|[ \\t]+)([0-9]+))?");

    /** One number is a square, and two are width and height. */
    public static Optional<Size> parse(String text) {
        Matcher numbers = ONE_OR_TWO_NUMBERS.matcher(text);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        Optional<Integer> width = Text.number(numbers.group(1), MIN, MAX);
        Optional<Integer> height = numbers.group(2) == null ? width : Text.number(numbers.group(2), MIN, MAX);
        return width.flatMap(across -> height.map(down -> new Size(across, down)));
    }

    /** The number of cells. */
    public int area() {
        return width * height;
    }

    /** Whether a cell is on the field. */
    public boolean contains(Cell cell) {
        return cell.column() < width && cell.row() < height;
    }

    /** Cells are numbered from 0 in reading order. */
    public Cell cell(int number) {
        return new Cell(number % width, number / width);
    }

    /** Every cell, in reading order. */
    public List<Cell> cells() {
        return IntStream.range(0, area()).mapToObj(this::cell).toList();
    }

    /** The letter of the column furthest right. */
    public char lastColumn() {
        return Cell.letter(width - 1);
    }

    /** The letter of the bottom row. */
    public char lastRow() {
        return Cell.letter(height - 1);
    }

    /** The size as it is written, such as 12x8. */
    public String text() {
        return width + "x" + height;
    }
}
