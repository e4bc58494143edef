package dev.labarcade.checker.grade.sheet;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The teacher's own sheet from a learning platform, with a row for each student and a column for the marks. */
public final class GradeSheet {
    private static final Pattern MAXIMUM_IN_A_HEADING = Pattern.compile("(?:Total Pts|MaxPoints): ?(\\d[\\d.,]*)");

    /** What platforms write in the cell of a student who has no mark yet. */
    private static final Pattern NO_MARK = Pattern.compile("|-|Needs (Grading|Marking)");

    /** The endings that may be left out of a column's name, from the shortest to the longest. */
    private static final List<String> ENDINGS =
            List.of("$", " \\(\\d+\\)$", "( Points Grade)? [\\[<][^\\[<]*$", " [(\\[<].*");

    /**
     * A mark to put into the sheet.
     *
     * @param mark empty if the student has no mark yet
     * @param earlierMarks what earlier runs have put into this student's cell. Only these may be replaced.
     */
    public record Entry(Submitter student, Optional<BigDecimal> mark, List<BigDecimal> earlierMarks) {}

    /** A cell that was left alone, because someone else filled it in. */
    public record KeptCell(String row, String cell, Optional<BigDecimal> markInstead) {}

    /**
     * The filled sheet, and what the teacher should know about it.
     *
     * @param written the students whose cell was set to their mark, or emptied because they no longer have one
     * @param notHandedIn the first two cells of each row that belongs to no student in the marking
     */
    public record Filled(
            CsvTable table,
            Set<Submitter> written,
            List<KeptCell> kept,
            List<Submitter> matchedByName,
            List<Submitter> notInTheSheet,
            List<String> notHandedIn) {}

    private final CsvTable table;
    private final int column;
    private final SheetFormat format;

    /**
     * Finds the column for the marks.
     *
     * @param name the column's heading, with or without the ending that the platform adds; empty for Moodle's
     */
    public GradeSheet(CsvTable table, String name) {
        this.table = table;
        this.column = columnOf(table, name.isEmpty() ? "Grade" : Text.tidy(name));
        this.format = SheetFormat.of(table, column);
    }

    private static int columnOf(CsvTable table, String wanted) {
        List<String> heading = table.heading();
        List<Integer> found = new ArrayList<>();
        for (String ending : ENDINGS) {
            for (int i = 0; i < heading.size(); i++) {
                if (CsvTable.cell(heading, i).replaceFirst(ending, "").equalsIgnoreCase(wanted)) {
                    found.add(i);
                }
            }
            if (!found.isEmpty()) {
                break;
            }
        }
        if (found.size() != 1) {
            throw new CannotCheckException(
                    "The sheet has " + (found.isEmpty() ? "no" : "more than one") + " column \"" + wanted
                            + "\". Name the one for the marks with --column. Its columns are \""
                            + String.join("\", \"", heading) + "\".");
        }
        return found.get(0);
    }

    /** Stops if Moodle would skip numbers. In place of the maximum, it then lists a scale's words in one cell, each on its own line. */
    public void requireNoScale() {
        if (isMoodles() && (table.hasColumn("Scale") || sameForAll(column + 1).contains("\n"))) {
            throw new CannotCheckException(
                    "This assignment is graded on a scale of words, and Moodle skips any number that is uploaded for it. In the assignment's settings, set the grade's type to Point and download the worksheet again. Or leave out --sheet.");
        }
    }

    public CsvTable table() {
        return table;
    }

    public boolean isMoodles() {
        return format == SheetFormat.MOODLE;
    }

    /** Returns whether the sheet is a platform's, so that its marks are out of a maximum even if that cannot be read. */
    public boolean hasAMaximum() {
        return format != SheetFormat.OTHER;
    }

    /** Returns the full mark, if the sheet gives one beyond doubt. */
    public Optional<BigDecimal> maximum() {
        String written = maximumAsWritten();
        if (Decimals.isAmbiguous(written)) {
            return Optional.empty();
        }
        return Decimals.parse(written).filter(number -> number.signum() > 0);
    }

    /** Returns the text in the place where the platform puts the full mark, or an empty string. */
    public String maximumAsWritten() {
        if (format == SheetFormat.CANVAS) {
            return SheetFormat.pointsPossibleIn(table)
                    .map(row -> CsvTable.cell(row, column))
                    .orElse("");
        }
        if (format == SheetFormat.MOODLE) {
            return moodlesMaximum();
        }
        Matcher inHeading = MAXIMUM_IN_A_HEADING.matcher(table.heading().get(column));
        return inHeading.find() ? inHeading.group(1) : "";
    }

    /** In another language, the maximum is the only column after the marks that has the same number for everyone. */
    private String moodlesMaximum() {
        if (table.hasColumn(SheetFormat.MOODLES_MAXIMUM) || table.hasColumn("Identifier")) {
            return sameForAll(table.columnNamed(SheetFormat.MOODLES_MAXIMUM));
        }
        List<String> numbers = new ArrayList<>();
        for (int other = column + 1; other < table.heading().size(); other++) {
            if (Decimals.parse(sameForAll(other)).isPresent()) {
                numbers.add(sameForAll(other));
            }
        }
        return numbers.size() == 1 ? numbers.get(0) : "";
    }

    /** Returns the cell that all participants have in a column, or an empty string if they differ. */
    private String sameForAll(int other) {
        List<List<String>> participants = SheetFormat.participantsIn(table);
        List<String> cells = (participants.isEmpty() ? table.body() : participants)
                .stream().map(row -> CsvTable.cell(row, other)).distinct().toList();
        return cells.size() == 1 ? cells.get(0) : "";
    }

    /** Returns the sheet with the marks filled in. A cell that someone else has filled in stays as it is. */
    public Filled fill(List<Entry> entries) {
        Map<Submitter, Entry> entryOf = new LinkedHashMap<>();
        entries.forEach(entry -> entryOf.put(entry.student(), entry));
        RowMatcher matcher = new RowMatcher(table, format, column, List.copyOf(entryOf.keySet()));
        Set<Submitter> missing = new LinkedHashSet<>(entryOf.keySet());
        Set<Submitter> written = new HashSet<>();
        List<KeptCell> kept = new ArrayList<>();
        List<Submitter> byName = new ArrayList<>();
        List<String> notHandedIn = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>(List.of(table.heading()));
        for (List<String> row : table.body()) {
            String label = (CsvTable.cell(row, 0) + " " + CsvTable.cell(row, 1)).strip();
            Entry entry = matcher.studentOf(row).map(entryOf::get).orElse(null);
            if (entry == null) {
                if (SheetFormat.isOfAStudent(row)) {
                    notHandedIn.add(label);
                }
                rows.add(row);
                continue;
            }
            missing.remove(entry.student());
            if (matcher.matchesByName(entry.student())) {
                byName.add(entry.student());
            }
            String cell = CsvTable.cell(row, column);
            if (entry.mark().isEmpty() && NO_MARK.matcher(cell).matches()) {
                rows.add(row);
            } else if (mayReplace(cell, entry)) {
                rows.add(CsvTable.withCell(
                        row, column, entry.mark().map(this::format).orElse("")));
                written.add(entry.student());
            } else {
                rows.add(row);
                if (entry.mark().isEmpty()
                        || !isOneOf(cell, List.of(entry.mark().get()))) {
                    kept.add(new KeptCell(label, cell, entry.mark()));
                }
            }
        }
        return new Filled(
                table.withRows(rows.stream().map(this::columnsToSend).toList()),
                written,
                kept,
                byName,
                List.copyOf(missing),
                notHandedIn);
    }

    private static boolean mayReplace(String cell, Entry entry) {
        return NO_MARK.matcher(cell).matches() || isOneOf(cell, entry.earlierMarks());
    }

    private static boolean isOneOf(String cell, List<BigDecimal> marks) {
        Optional<BigDecimal> number = Decimals.parse(cell);
        return number.isPresent() && marks.stream().anyMatch(mark -> mark.compareTo(number.get()) == 0);
    }

    /** Writes a mark with the same decimal sign as the sheet's maximum. */
    private String format(BigDecimal mark) {
        String signs = maximumAsWritten().replaceAll("[^.,]", "");
        boolean showsItsSign = !signs.isEmpty() && maximum().isPresent();
        boolean hasComma = showsItsSign ? signs.endsWith(",") : table.hasSemicolons();
        return Decimals.format(mark).replace('.', hasComma ? ',' : '.');
    }

    private List<String> columnsToSend(List<String> row) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            if (i == column || format.sendsBack(table, i)) {
                cells.add(row.get(i));
            }
        }
        return cells;
    }
}
