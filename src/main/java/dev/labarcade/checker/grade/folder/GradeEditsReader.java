package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextUtils;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the teacher's edits from grades.csv: it matches each line to a student, and finds the cells that the teacher
 * typed.
 */
record GradeEditsReader(GradesFile file, MarkingScheme scheme) {
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,3}) ?/ ?([1-9]\\d{0,2})");
    private static final int FRACTION_DIGITS = 4;

    /**
     * Works out which student each line of grades.csv belongs to.
     *
     * @param rows the saved results, one for each student
     * @return each student's results, keyed by line index. A line that matches no known student is left out.
     */
    Map<Integer, GradeRow> matchLines(List<GradeRow> rows) {
        Map<String, GradeRow> byKey = new HashMap<>();
        Map<String, GradeRow> byVersion = new HashMap<>();
        for (GradeRow row : rows) {
            byKey.put(TextUtils.tidy(TextUtils.harmless(row.student().key())), row);
            if (!row.isAddedByTheTeacher()) {
                row.versions().forEach(version -> byVersion.put(String.valueOf(version.number()), row));
            }
        }
        List<List<String>> lines = file.lines();
        Map<Integer, GradeRow> rowsByLine = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            GradeRow row = byKey.get(file.studentOf(lines.get(i)).key());
            if (row != null) {
                requireVersionOfSameStudent(row, byVersion.get(file.cell(lines.get(i), GradeColumns.VERSION)));
                if (rowsByLine.containsValue(row)) {
                    throw file.problem("It has two rows for " + row.student().name() + ". Delete one of them.");
                }
                rowsByLine.put(i, row);
            }
        }
        // A spreadsheet may garble a name, turning "Zoë" into "Zo?", so that the loop above finds no student for the
        // line. But the checker also gives every line a unique serial number, in the column "row-version". Use that
        // number to find the student.
        for (int i = 0; i < lines.size(); i++) {
            GradeRow row = byVersion.get(file.cell(lines.get(i), GradeColumns.VERSION));
            if (row != null && !rowsByLine.containsKey(i) && !rowsByLine.containsValue(row)) {
                rowsByLine.put(i, row);
            }
        }
        return rowsByLine;
    }

    private void requireVersionOfSameStudent(GradeRow byName, @Nullable GradeRow byVersion) {
        if (byVersion != null && !byVersion.equals(byName)) {
            throw file.problem("The row of " + byName.student().name() + " has the " + GradeColumns.VERSION + " of "
                    + byVersion.student().name()
                    + ", as if some columns had been sorted without the others."
                    + " Undo that. If the rows are right, empty that column.");
        }
    }

    /**
     * Finds the cells that the teacher has edited in a line of grades.csv, and stores them in {@code row}. Edits are
     * found by comparing the line with what the checker wrote there. A cell that the teacher has emptied goes back to
     * the checker's value.
     */
    void readEdits(List<String> line, GradeRow row) {
        StudentRecord.Version written = versionOf(line, row);
        for (String column : GradeColumns.of(scheme.spec())) {
            if (!file.has(column)) {
                continue;
            }
            String cell = file.cell(line, column);
            boolean isUnchanged = file.isUnchanged(written.cell(column), cell);
            if (cell.isEmpty() || (isUnchanged && !written.typed().contains(column))) {
                row.clearTyped(column);
            } else {
                row.setTyped(column, isUnchanged ? written.cell(column) : validatedValue(cell, column, row));
            }
        }
    }

    /** Given a line of grades.csv that the teacher may have edited, returns that line as the checker wrote it. */
    private StudentRecord.Version versionOf(List<String> line, GradeRow row) {
        // The checker remembers every version of this CSV row that it has written. The "row-version" cell says which
        // one the teacher edited. If that cell is no help, take the most similar version.
        StudentRecord.Version nearest = row.latest();
        for (StudentRecord.Version version : row.versions()) {
            if (String.valueOf(version.number()).equals(file.cell(line, GradeColumns.VERSION))) {
                return version;
            }
            if (changesFrom(version, line) < changesFrom(nearest, line)) {
                nearest = version;
            }
        }
        return nearest;
    }

    private long changesFrom(StudentRecord.Version version, List<String> line) {
        return version.cells().keySet().stream()
                .filter(column -> !file.isUnchanged(version.cell(column), file.cell(line, column)))
                .count();
    }

    private String validatedValue(String cell, String column, GradeRow row) {
        if (column.equals(GradeColumns.MARK)) {
            String full = SpreadsheetNumbers.format(scheme.fullMark());
            return atMost(scheme.fullMark(), SpreadsheetNumbers.parse(cell))
                    .orElseThrow(() -> badCell(
                            cell, column, row, "a number from 0 to " + full + ", or empty to have it worked out"));
        }
        if (GradeColumns.isCriterion(column) && !cell.equals(GradeColumns.UNKNOWN)) {
            return atMost(BigDecimal.ONE, fractionIn(cell))
                    .orElseThrow(() -> badCell(cell, column, row, "1, 0, a fraction such as 0.5, or ?"));
        }
        if (column.equals(GradeColumns.STUDENT) || column.equals(GradeColumns.ID)) {
            requireSameStudent(cell, column, row.student());
        }
        return cell;
    }

    /**
     * Throws if the teacher has changed the cell that identifies the student. A student is identified by id, so the
     * name may be corrected. A student with no id is identified by name.
     */
    private void requireSameStudent(String cell, String column, Submitter student) {
        boolean isName = column.equals(GradeColumns.STUDENT);
        if (cell.equals(isName ? student.name() : student.id())) {
            return;
        }
        String change = "In the row of " + student.name() + ", the column \"" + column + "\" now has \""
                + TextUtils.excerpt(cell) + "\". ";
        if (isName && !file.isUnicode() && !StringUtils.isAsciiPrintable(student.name())) {
            throw file.problem(change
                    + "The file seems to be in an encoding that grade cannot read. Save it again as \"CSV UTF-8\".");
        }
        if (!isName || student.id().isEmpty()) {
            throw file.problem(change
                    + "That cell says whose row it is. Empty it to get it back, and add a row for any other student.");
        }
    }

    private static Optional<BigDecimal> fractionIn(String cell) {
        Matcher fraction = FRACTION.matcher(cell);
        if (fraction.matches()) {
            return Optional.of(new BigDecimal(fraction.group(1))
                    .divide(new BigDecimal(fraction.group(2)), FRACTION_DIGITS, RoundingMode.HALF_UP));
        }
        return SpreadsheetNumbers.parse(cell);
    }

    private static Optional<String> atMost(BigDecimal most, Optional<BigDecimal> number) {
        return number.filter(value -> value.compareTo(most) <= 0).map(SpreadsheetNumbers::format);
    }

    private CannotCheckException badCell(String cell, String column, GradeRow row, String allowed) {
        return file.problem("In the row of " + row.student().name() + ", the column \"" + column + "\" has \""
                + TextUtils.excerpt(cell) + "\". It must be " + allowed + ".");
    }
}
