package dev.labarcade.games.hunt;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One cell of the field. Columns and rows count from 0 at the top left. */
public record Cell(int column, int row) {

    private static final Pattern TWO_LETTERS = Pattern.compile("([A-Z])[ \\t]*,?[ \\t]*([A-Z])");

    /**
     * Parses a cell name such as "CD": a capital letter for the column, then one for the row. Returns empty for any
     * other text. The cell is not checked against the size of the field.
     */
    public static Optional<Cell> parse(String capitals) {
        Matcher letters = TWO_LETTERS.matcher(capitals);
        if (!letters.matches()) {
            return Optional.empty();
        }
        int column = letters.group(1).charAt(0) - 'A';
        int row = letters.group(2).charAt(0) - 'A';
        return Optional.of(new Cell(column, row));
    }

    /** Returns the letter that labels a column or a row, starting with A for index 0. */
    public static char letter(int index) {
        return (char) ('A' + index);
    }

    /** Returns the cell's column letter followed by its row letter, such as "CD". */
    public String name() {
        return "" + letter(column) + letter(row);
    }

    /** Returns the straight-line distance from this cell to another cell. */
    public Distance distanceTo(Cell other) {
        int across = column - other.column;
        int down = row - other.row;
        return new Distance(across * across + down * down);
    }

    /** Returns the names of the cells, separated by commas. */
    public static String names(List<Cell> cells) {
        return cells.stream().map(Cell::name).collect(Collectors.joining(", "));
    }
}
