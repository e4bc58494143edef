package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.engine.text.CsvUtils;
import dev.labarcade.engine.text.TextFileDecoder;
import dev.labarcade.engine.text.TextUtils;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/**
 * Reads and writes the cells of grades.csv. It preserves the teacher's layout, since the teacher may have sorted the
 * rows, moved or added columns, or changed the separator.
 */
final class GradesFile {
    private final CsvTable table;
    private final Path path;
    private final boolean isUnicode;
    private final List<String> heading;
    private final List<String> checkerColumns;
    private final Map<String, Integer> columnIndexes = new HashMap<>();

    private GradesFile(CsvTable table, Path path, boolean isUnicode, CheckSpec spec) {
        this.table = table;
        this.path = path;
        this.isUnicode = isUnicode;
        this.checkerColumns = new ArrayList<>(GradeColumns.of(spec));
        checkerColumns.add(GradeColumns.VERSION);
        int width = table.rows().stream().mapToInt(List::size).max().orElse(0);
        heading = new ArrayList<>(table.heading());
        heading.addAll(Collections.nCopies(width - heading.size(), ""));
        for (String column : checkerColumns) {
            long occurrences = heading.stream()
                    .map(TextUtils::tidy)
                    .filter(column::equalsIgnoreCase)
                    .count();
            if (occurrences > 1) {
                throw problem("It has more than one column \"" + column + "\". Rename the one that you added.");
            }
            columnIndexes.put(column, has(column) ? table.columnNamed(column) : heading.size());
            if (!has(column)) {
                heading.add(column);
            }
        }
    }

    static GradesFile empty(Path path, CheckSpec spec) {
        return new GradesFile(new CsvTable(List.of(), CSVFormat.EXCEL, ""), path, true, spec);
    }

    static GradesFile parse(byte[] content, Path path, CheckSpec spec) throws IOException {
        GradesFile file = new GradesFile(
                CsvTable.parse(content, path), path, !TextFileDecoder.isTakenForWindows1252(content), spec);
        for (String column : GradeColumns.of(spec)) {
            if (!file.has(column) && !column.equals(GradeColumns.COMMENT)) {
                throw file.problem("Its first row has no column \"" + column
                        + "\". Put that heading back, with no rows above it.");
            }
        }
        return file;
    }

    CannotCheckException problem(String explanation) {
        return new CannotCheckException(
                "\"" + path + "\" cannot be used, and nothing has been changed. " + explanation);
    }

    boolean isUnicode() {
        return isUnicode;
    }

    boolean has(String column) {
        return table.hasColumn(column);
    }

    List<List<String>> lines() {
        return table.body();
    }

    boolean hasTextInAddedColumns(List<String> line) {
        return IntStream.range(0, line.size())
                .anyMatch(index ->
                        !columnIndexes.containsValue(index) && !line.get(index).isBlank());
    }

    /**
     * Returns a cell's text. The checker puts an apostrophe before text that a spreadsheet would mistake for a formula
     * or a number, and this method removes that apostrophe.
     */
    String cell(List<String> line, String column) {
        String text = CsvUtils.fromText(CsvTable.cell(line, indexOf(column))).replace("\r\n", "\n");
        if (column.equals(GradeColumns.ID) || column.equals(GradeColumns.VERSION)) {
            // Turn "9.00" back into "9". A spreadsheet adds the zeros if the column is formatted to show decimals.
            text = text.replaceFirst("^(\\d+)[.,]0{1,2}$", "$1");
        }
        return identifiesStudent(column) ? text.replaceFirst("^'(?=\\d+$)", "") : text;
    }

    Submitter studentOf(List<String> line) {
        return new Submitter(cell(line, GradeColumns.STUDENT), cell(line, GradeColumns.ID));
    }

    /**
     * Returns whether a cell still has the value that the checker wrote. A spreadsheet may change whitespace, encoding
     * or number format when it saves the file, so those differences are ignored.
     */
    boolean isUnchanged(String written, String cell) {
        Optional<BigDecimal> number = SpreadsheetNumbers.parse(written);
        return cell.equals(TextUtils.tidy(written))
                || cell.equals(TextUtils.tidy(TextFileDecoder.asSavedInWindows1252(written)))
                || (number.isPresent() && number.equals(SpreadsheetNumbers.parse(cell)));
    }

    /**
     * Returns an updated copy of a student's line of grades.csv. Columns that the teacher added keep their content.
     *
     * @param version a snapshot of the student's results, which supplies the new cell values
     */
    List<String> fill(List<String> line, StudentRecord.Version version) {
        List<String> filled = new ArrayList<>(line);
        filled.addAll(Collections.nCopies(heading.size() - line.size(), ""));
        for (String column : checkerColumns) {
            String cell = column.equals(GradeColumns.VERSION) ? String.valueOf(version.number()) : version.cell(column);
            if (identifiesStudent(column)) {
                cell = CsvUtils.asName(cell);
            } else if (table.hasSemicolons() && SpreadsheetNumbers.parse(cell).isPresent()) {
                cell = cell.replace('.', ',');
            }
            filled.set(indexOf(column), CsvUtils.asText(cell));
        }
        return filled;
    }

    byte[] toBytes(List<List<String>> lines) {
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        rows.addAll(lines);
        String preamble = CsvUtils.START_OF_FILE + table.preamble().replace(CsvUtils.START_OF_FILE, "");
        return new CsvTable(rows, table.format(), preamble).toBytes();
    }

    private int indexOf(String column) {
        return Objects.requireNonNull(columnIndexes.get(column));
    }

    private static boolean identifiesStudent(String column) {
        return column.equals(GradeColumns.STUDENT) || column.equals(GradeColumns.ID);
    }
}
