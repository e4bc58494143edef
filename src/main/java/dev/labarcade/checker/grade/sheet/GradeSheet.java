package dev.labarcade.checker.grade.sheet;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextUtils;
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

/**
 * A grade sheet that the teacher exported from a learning platform, with a row for each student and a column for the
 * marks.
 */
public final class GradeSheet {
    private static final Pattern MAXIMUM_IN_A_HEADING = Pattern.compile("(?:Total Pts|MaxPoints): ?(\\d[\\d.,]*)");

    /** Matches the placeholders that platforms write in the cell of a student who has no mark yet. */
    private static final Pattern NO_MARK = Pattern.compile("|-|Needs (Grading|Marking)");

    /**
     * Patterns for the suffixes that learning platforms add to a column's heading, such as " (123)" in "Lab 1 (123)".
     * Removing the suffix lets the teacher write just "Lab 1" in {@code --column}.
     *
     * <p>A sheet may have both "Lab 1" and "Lab 1 (123)". So that the closer match wins, the patterns are tried in
     * order, from the one that removes nothing to the one that removes the most.
     */
    private static final List<String> HEADING_SUFFIXES =
            List.of("$", " \\(\\d+\\)$", "( Points Grade)? [\\[<][^\\[<]*$", " [(\\[<].*");

    /**
     * One student's mark, to be written into the sheet.
     *
     * @param mark the mark, or empty if the student has none yet
     * @param earlierMarks the marks that earlier runs of the checker wrote for this student. The checker may overwrite
     *     these marks, but no other grade.
     */
    public record Entry(Submitter student, Optional<BigDecimal> mark, List<BigDecimal> earlierMarks) {}

    /**
     * A cell that the checker left alone, because someone else had already entered a grade in it.
     *
     * @param content the grade that is in the cell
     * @param unwrittenMark the checker's own mark for the student, or empty if there is none
     */
    public record KeptCell(String rowLabel, String content, Optional<BigDecimal> unwrittenMark) {}

    /**
     * The result of writing the marks into the sheet. It holds the new table, and the details for the teacher's
     * summary.
     *
     * @param written the students whose mark the checker wrote into the sheet, plus those whose old mark it erased
     * @param notHandedIn the students who are in the sheet but have no submission. Each is named by the first two cells
     *     of their row.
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
    private final GradeSheetPlatform format;

    /**
     * Creates a sheet and finds its column for the marks.
     *
     * @param name the heading of that column, or an empty string for "Grade". A suffix added by the learning platform
     *     may be left out: "Lab 1" finds Canvas's heading "Lab 1 (123)".
     */
    public GradeSheet(CsvTable table, String name) {
        this.table = table;
        this.column = columnOf(table, name.isEmpty() ? "Grade" : TextUtils.tidy(name));
        this.format = GradeSheetPlatform.of(table, column);
    }

    private static int columnOf(CsvTable table, String wanted) {
        List<String> heading = table.heading();
        List<Integer> found = new ArrayList<>();
        for (String suffix : HEADING_SUFFIXES) {
            for (int i = 0; i < heading.size(); i++) {
                if (CsvTable.cell(heading, i).replaceFirst(suffix, "").equalsIgnoreCase(wanted)) {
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

    /**
     * Throws if the sheet is a Moodle worksheet that is graded with words, such as "Pass" and "Fail". Moodle would
     * ignore numeric marks uploaded in that worksheet.
     */
    public void requireNoScale() {
        if (isMoodleWorksheet()
                && (table.hasColumn("Scale") || commonValueIn(column + 1).contains("\n"))) {
            throw new CannotCheckException(
                    "This assignment is graded on a scale of words, and Moodle skips any number that is uploaded for it."
                            + " In the assignment's settings, set the grade's type to Point and download the worksheet again. Or leave out --sheet.");
        }
    }

    public CsvTable table() {
        return table;
    }

    public boolean isMoodleWorksheet() {
        return format == GradeSheetPlatform.MOODLE;
    }

    /**
     * Returns whether the sheet should state a maximum mark. Sheets exported from Moodle, Canvas, Blackboard and
     * Brightspace normally state one, but a sheet that the teacher made need not.
     */
    public boolean expectsMaximum() {
        return format != GradeSheetPlatform.OTHER;
    }

    /** Returns the sheet's maximum mark, or an empty result if the maximum is missing, ambiguous or not positive. */
    public Optional<BigDecimal> maximum() {
        String written = maximumAsWritten();
        if (SpreadsheetNumbers.isAmbiguous(written)) {
            return Optional.empty();
        }
        return SpreadsheetNumbers.parse(written).filter(number -> number.signum() > 0);
    }

    /** Returns the unparsed text of the sheet's maximum mark, or an empty string if the sheet has none. */
    public String maximumAsWritten() {
        if (format == GradeSheetPlatform.CANVAS) {
            return GradeSheetPlatform.pointsPossibleIn(table)
                    .map(row -> CsvTable.cell(row, column))
                    .orElse("");
        }
        if (format == GradeSheetPlatform.MOODLE) {
            return moodleMaximum();
        }
        Matcher inHeading = MAXIMUM_IN_A_HEADING.matcher(table.heading().get(column));
        return inHeading.find() ? inHeading.group(1) : "";
    }

    /** Returns the maximum mark that a sheet from Moodle states, or an empty string if it cannot be found. */
    private String moodleMaximum() {
        // An English sheet has the maximum mark in the column "Maximum grade". That column may be missing, so the
        // heading "Identifier" also counts as a sign that the sheet is in English.
        if (table.hasColumn(GradeSheetPlatform.MOODLE_MAXIMUM_HEADING) || table.hasColumn("Identifier")) {
            return commonValueIn(table.columnNamed(GradeSheetPlatform.MOODLE_MAXIMUM_HEADING));
        }
        // The sheet is in another language, so "Maximum grade" has been translated. Find that column by its content: it
        // repeats one number in every student's row. Moodle puts it to the right of the marks.
        List<String> numbers = new ArrayList<>();
        for (int other = column + 1; other < table.heading().size(); other++) {
            if (SpreadsheetNumbers.parse(commonValueIn(other)).isPresent()) {
                numbers.add(commonValueIn(other));
            }
        }
        return numbers.size() == 1 ? numbers.get(0) : "";
    }

    /** Returns the value that all students have in the given column, or an empty string if their values differ. */
    private String commonValueIn(int other) {
        List<List<String>> participants = GradeSheetPlatform.participantsIn(table);
        List<List<String>> rows = participants.isEmpty() ? table.body() : participants;
        List<String> cells =
                rows.stream().map(row -> CsvTable.cell(row, other)).distinct().toList();
        return cells.size() == 1 ? cells.get(0) : "";
    }

    /**
     * Returns the sheet with the marks filled in. If a cell already has a grade from someone else, such as the teacher,
     * that grade is kept.
     */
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
                if (GradeSheetPlatform.isStudentRow(row)) {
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
                String mark = entry.mark().map(this::format).orElse("");
                rows.add(CsvTable.withCell(row, column, mark));
                written.add(entry.student());
            } else {
                rows.add(row);
                boolean alreadyHasTheMark = isOneOf(cell, entry.mark().stream().toList());
                if (!alreadyHasTheMark) {
                    kept.add(new KeptCell(label, cell, entry.mark()));
                }
            }
        }
        return new Filled(
                table.withRows(rows.stream().map(this::uploadedCells).toList()),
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
        Optional<BigDecimal> number = SpreadsheetNumbers.parse(cell);
        return number.isPresent() && marks.stream().anyMatch(mark -> mark.compareTo(number.get()) == 0);
    }

    /**
     * Formats a mark with a decimal point or a decimal comma, whichever the sheet's maximum mark uses. If the maximum
     * has neither, a sheet with semicolons between its cells gets a comma, and any other sheet gets a point.
     */
    private String format(BigDecimal mark) {
        String separators = maximumAsWritten().replaceAll("[^.,]", "");
        boolean maximumHasSeparator = !separators.isEmpty() && maximum().isPresent();
        boolean hasComma = maximumHasSeparator ? separators.endsWith(",") : table.hasSemicolons();
        return SpreadsheetNumbers.format(mark).replace('.', hasComma ? ',' : '.');
    }

    private List<String> uploadedCells(List<String> row) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            if (i == column || format.isUploaded(table, i)) {
                cells.add(row.get(i));
            }
        }
        return cells;
    }
}
