package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.FieldSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds the hunt's playing field (a grid of cells) as a student's program printed it, ignoring the spacing.
 *
 * @param heading the column labels, or an empty list if the program printed no line of column labels
 * @param labels the label of each row, or an empty string for a row without a label
 */
record ObservedField(List<String> heading, List<String> labels, List<List<String>> rows) {
    private static final Pattern SPACED = Pattern.compile("\\s*+(?:\\S{1,2}\\s++){3,}+(?:\\S{1,2}\\s*)?");
    private static final Pattern UNSPACED = Pattern.compile("\\s*(ABCD[E-Z]*|[A-Z]?\\s*[.X$]{4,})\\s*");
    private static final Pattern BORDER = Pattern.compile("[-+=_ ]*[-+=_]{4}[-+=_ ]*");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Returns whether a line looks like part of the playing field: the column letters, a row of cells or a border. */
    static boolean isArt(String line) {
        String bare = withoutBorders(line);
        boolean isSpacedRow =
                SPACED.matcher(bare).matches() && SPACES.split(bare).length > 3 && !OutputItem.hasWords(bare);
        return isSpacedRow
                || UNSPACED.matcher(bare).matches()
                || BORDER.matcher(bare).matches();
    }

    /** Parses the first grid in one reply from the student's program. Returns empty if the reply has no grid. */
    static Optional<ObservedField> in(ObservedStep step) {
        return step.boards().stream().findFirst().flatMap(board -> of(board.text()));
    }

    /**
     * Parses the playing field from its ASCII drawing. Returns an empty result if the drawing has fewer than three
     * lines, not counting borders.
     */
    static Optional<ObservedField> of(String art) {
        List<List<String>> lines = art.lines()
                .map(ObservedField::withoutBorders)
                .filter(line -> !line.isBlank() && !BORDER.matcher(line).matches())
                .map(ObservedField::marksOf)
                .toList();
        if (lines.size() < 3) {
            return Optional.empty();
        }
        boolean hasHeading = String.join("", lines.get(0)).matches("(?![A-Z]?[X.$]+$)\\p{Alpha}{4,}.?|[0-9]+");
        List<String> labels = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (List<String> marks : lines.subList(hasHeading ? 1 : 0, lines.size())) {
            boolean hasLabel = marks.get(0).charAt(0) == Cell.letter(rows.size())
                    || (hasHeading && marks.get(0).matches("[\\p{Alnum}&&[^X]]+"));
            labels.add(hasLabel ? marks.get(0) : "");
            rows.add(marks.subList(hasLabel ? 1 : 0, marks.size()));
        }
        return Optional.of(new ObservedField(hasHeading ? lines.get(0) : List.of(), labels, rows));
    }

    /**
     * Splits one line of the playing field into its labels and cell symbols, converted to capitals. Letter case can be
     * ignored here, because the checker compares the exact characters separately, under its rule "text".
     */
    private static List<String> marksOf(String line) {
        String bare = TextUtils.capitals(line);
        if (UNSPACED.matcher(bare).matches()) {
            return List.of(SPACES.matcher(bare).replaceAll("").split(""));
        }
        return List.of(SPACES.split(bare, -1));
    }

    /** Returns the line without the bars or colons that a program may draw around its cells. */
    private static String withoutBorders(String line) {
        return line.replace('|', ' ').replace(':', ' ').strip();
    }

    /** Returns the number of columns and rows that the program printed. */
    FieldSize size() {
        return new FieldSize(rows.stream().mapToInt(List::size).max().orElse(0), rows.size());
    }

    /** Returns the symbol printed in a cell, or an empty result if the printed grid has no such cell. */
    Optional<String> markAt(Cell cell) {
        return cell.row() < rows.size() && cell.column() < rows.get(cell.row()).size()
                ? Optional.of(rows.get(cell.row()).get(cell.column()))
                : Optional.empty();
    }

    /**
     * Returns the symbol that the program prints for an undug cell. Call this only on a grid that was printed before
     * the first dig, when all cells should look alike. The result is empty if two sample cells, (0, 0) and (1, 1),
     * differ.
     */
    Optional<String> blank() {
        Optional<String> corner = markAt(new Cell(0, 0));
        return corner.equals(markAt(new Cell(1, 1))) ? corner : Optional.empty();
    }

    /** Returns whether the columns and the rows are both labelled A, B, C and so on. */
    boolean isLettered() {
        return heading.equals(letters(size().width())) && labels.equals(letters(rows.size()));
    }

    /** Returns the first {@code count} letters of the alphabet. */
    private static List<String> letters(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> String.valueOf(Cell.letter(index)))
                .toList();
    }

    /** Returns this grid's labels and cell symbols, laid out with the spacing that the assignment requires. */
    String redraw(int cellWidth) {
        StringBuilder text = new StringBuilder(heading.isEmpty() ? "" : " " + line(heading, cellWidth));
        for (int row = 0; row < rows.size(); row++) {
            text.append(labels.get(row)).append(line(rows.get(row), cellWidth));
        }
        return text.toString();
    }

    /** Returns one line of the grid, with each symbol right-aligned in its cell. */
    private static String line(List<String> marks, int cellWidth) {
        return marks.stream()
                .map(mark -> " ".repeat(Math.max(1, cellWidth - mark.length())) + mark)
                .collect(Collectors.joining("", "", "\n"));
    }
}
