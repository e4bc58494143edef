package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A field that a program has printed, however it is spaced.
 *
 * @param heading the labels of the columns; none if it has no such line
 * @param labels those of the rows, each of which may be empty
 */
record ObservedField(List<String> heading, List<String> labels, List<List<String>> rows) {
    private static final Pattern SPACED = Pattern.compile("\\s*+(?:\\S{1,2}\\s++){3,}+(?:\\S{1,2}\\s*)?");
    private static final Pattern CLOSE_UP = Pattern.compile("\\s*(ABCD[E-Z]*|[A-Z]?\\s*[.X$]{4,})\\s*");
    private static final Pattern BORDER = Pattern.compile("[-+=_ ]*[-+=_]{4}[-+=_ ]*");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Whether a line is the column letters, a row or a border. */
    static boolean isArt(String line) {
        String bare = withoutBorders(line);
        return (SPACED.matcher(bare).matches() && SPACES.split(bare).length > 3 && !OutputItem.hasWords(bare))
                || CLOSE_UP.matcher(bare).matches()
                || BORDER.matcher(bare).matches();
    }

    /** Returns the first field that a step prints. */
    static Optional<ObservedField> in(ObservedStep step) {
        return step.boards().stream().findFirst().flatMap(board -> of(board.text()));
    }

    /** Returns the field in these lines of art, if they are enough for one. */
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

    /** The letters and marks of one line. Their case is a matter of text. */
    private static List<String> marksOf(String line) {
        String bare = Text.capitals(line);
        return List.of(
                CLOSE_UP.matcher(bare).matches()
                        ? SPACES.matcher(bare).replaceAll("").split("")
                        : SPACES.split(bare, -1));
    }

    /** The line without any frame around its cells. */
    private static String withoutBorders(String line) {
        return line.replace('|', ' ').replace(':', ' ').strip();
    }

    /** How many cells it has across and down. */
    Size size() {
        return new Size(rows.stream().mapToInt(List::size).max().orElse(0), rows.size());
    }

    /** What a cell shows, if the field has that cell. */
    Optional<String> markAt(Cell cell) {
        return cell.row() < rows.size() && cell.column() < rows.get(cell.row()).size()
                ? Optional.of(rows.get(cell.row()).get(cell.column()))
                : Optional.empty();
    }

    /** Returns the sign for a cell where nobody has dug, if two cells of a new field agree on it. */
    Optional<String> blank() {
        Optional<String> corner = markAt(new Cell(0, 0));
        return corner.equals(markAt(new Cell(1, 1))) ? corner : Optional.empty();
    }

    /** Whether its columns and its rows are lettered from A on. */
    boolean isLettered() {
        return heading.equals(letters(size().width())) && labels.equals(letters(rows.size()));
    }

    /** The first letters of the alphabet. */
    private static List<String> letters(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> String.valueOf(Cell.letter(index)))
                .toList();
    }

    /** The same letters and marks, spaced as the assignment says. */
    String redraw(int cellWidth) {
        StringBuilder text = new StringBuilder(heading.isEmpty() ? "" : " " + line(heading, cellWidth));
        for (int row = 0; row < rows.size(); row++) {
            text.append(labels.get(row)).append(line(rows.get(row), cellWidth));
        }
        return text.toString();
    }

    /** Each mark at the right end of its cell. */
    private static String line(List<String> marks, int cellWidth) {
        return marks.stream()
                .map(mark -> " ".repeat(Math.max(1, cellWidth - mark.length())) + mark)
                .collect(Collectors.joining("", "", "\n"));
    }
}
