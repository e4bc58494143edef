package dev.labarcade.games.hunt;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads a field that a student's program has printed, however it is spaced. */
final class FieldReading {

    static final String SIZE = "size";
    static final String LETTERS = "letters";

    private static final Pattern SPACED = Pattern.compile("\\s*(\\S{1,2}\\s+){3,}\\S{1,2}\\s*");
    private static final Pattern CLOSE_UP = Pattern.compile("\\s*(ABCD[E-Z]*|[A-Z]?\\s*[.X$]{4,})\\s*");
    private static final Pattern BORDERS = Pattern.compile("[|:]");

    private FieldReading() {}

    /** Whether a line is the column letters or a row. */
    static boolean isArt(String line) {
        String bare = BORDERS.matcher(line).replaceAll(" ");
        return SPACED.matcher(bare).matches() || CLOSE_UP.matcher(bare).matches();
    }

    /** The size, the letters around the field, and the mark of each cell that is not a dot. */
    static Optional<Map<String, String>> read(List<String> lines) {
        Map<String, String> seen = new LinkedHashMap<>();
        List<List<String>> rows =
                new ArrayList<>(lines.stream().map(FieldReading::marksOf).toList());
        boolean hasHeading = String.join("", rows.get(0)).matches("\\p{Alpha}{4,}|[0-9]+");
        StringBuilder letters = new StringBuilder(hasHeading ? String.join("", rows.remove(0)) : "");
        int width = 0;
        for (int row = 0; row < rows.size(); row++) {
            List<String> marks = rows.get(row);
            boolean hasLetter = marks.get(0).matches("\\p{Alnum}+")
                    && (hasHeading || marks.get(0).charAt(0) == Cell.letter(row));
            letters.append(hasLetter ? marks.get(0) : "");
            width = Math.max(width, addCells(marks.subList(hasLetter ? 1 : 0, marks.size()), row, seen));
        }
        seen.put(SIZE, new Size(width, rows.size()).text());
        seen.put(LETTERS, letters.toString());
        return rows.size() < 2 ? Optional.empty() : Optional.of(seen);
    }

    /** The letters and marks of one line. */
    private static List<String> marksOf(String line) {
        String bare = BORDERS.matcher(line).replaceAll(" ").strip();
        return List.of(
                SPACED.matcher(bare).matches()
                        ? bare.split("\\s+")
                        : bare.replaceAll("\\s", "").split(""));
    }

    /** Notes the marks of one row, and returns its width. */
    private static int addCells(List<String> marks, int row, Map<String, String> seen) {
        for (int column = 0; column < marks.size(); column++) {
            if (!marks.get(column).equals(".")) {
                seen.put(new Cell(column, row).name(), marks.get(column));
            }
        }
        return marks.size();
    }

    /** Whether the misses in an output all measure to one place, which none of these treasures is at. */
    static boolean measuresElsewhere(Reading output, List<Cell> treasures) {
        Map<Cell, String> misses = new HashMap<>();
        for (Item item : output.items()) {
            if (item.is(HuntMessage.MISS)) {
                Cell.parse(item.value("cell")).ifPresent(cell -> misses.put(cell, item.value("distance")));
            }
        }
        Predicate<Cell> fitsAll = place -> misses.keySet().stream()
                .allMatch(cell -> cell.distanceTo(place).text().equals(misses.get(cell)));
        return misses.size() >= 3
                && treasures.stream().noneMatch(fitsAll)
                && new Size(Size.MAX + 1, Size.MAX + 1).cells().stream().anyMatch(fitsAll);
    }
}
