package dev.labarcade.games.hunt;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A place in the field, counted from 0 at the top left. */
public record Cell(int column, int row) {

    private static final Pattern TWO_LETTERS = Pattern.compile("([A-Z])[ \\t]*,?[ \\t]*([A-Z])");

    /** The cell that two capitals name, column first. It may lie outside the field. */
    public static Optional<Cell> parse(String capitals) {
        Matcher letters = TWO_LETTERS.matcher(capitals);
        return letters.matches()
                ? Optional.of(new Cell(
                        letters.group(1).charAt(0) - 'A', letters.group(2).charAt(0) - 'A'))
                : Optional.empty();
    }

    /** The letter of a column or a row. */
    public static char letter(int index) {
        return (char) ('A' + index);
    }

    /** The two letters that name this cell. */
    public String name() {
        return "" + letter(column) + letter(row);
    }

    /** The straight line from here to another cell. */
    public Distance distanceTo(Cell other) {
        int across = column - other.column;
        int down = row - other.row;
        return new Distance(across * across + down * down);
    }

    /** The names of these cells, with commas between them. */
    public static String names(List<Cell> cells) {
        return cells.stream().map(Cell::name).collect(Collectors.joining(", "));
    }
}
