package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.checker.grade.sheet.Decimals;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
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

/** The layout of grades.csv. The teacher may have sorted it, moved its columns, added columns or changed its separator. */
final class GradesFile {
    private final CsvTable table;
    private final Path path;
    private final boolean isUnicode;
    private final List<String> heading;
    private final List<String> ours;
    private final Map<String, Integer> places = new HashMap<>();

    private GradesFile(CsvTable table, Path path, boolean isUnicode, CheckTask task) {
        this.table = table;
        this.path = path;
        this.isUnicode = isUnicode;
        this.ours = new ArrayList<>(GradeColumns.of(task));
        ours.add(GradeColumns.VERSION);
        int width = table.rows().stream().mapToInt(List::size).max().orElse(0);
        heading = new ArrayList<>(table.heading());
        heading.addAll(Collections.nCopies(width - heading.size(), ""));
        for (String column : ours) {
            if (heading.stream()
                            .map(Text::tidy)
                            .filter(column::equalsIgnoreCase)
                            .count()
                    > 1) {
                throw problem("It has more than one column \"" + column + "\". Rename the one that you added.");
            }
            places.put(column, has(column) ? table.columnNamed(column) : heading.size());
            if (!has(column)) {
                heading.add(column);
            }
        }
    }

    static GradesFile empty(Path path, CheckTask task) {
        return new GradesFile(new CsvTable(List.of(), CSVFormat.EXCEL, ""), path, true, task);
    }

    static GradesFile parse(byte[] content, Path path, CheckTask task) throws IOException {
        GradesFile file =
                new GradesFile(CsvTable.parse(content, path), path, !TextFiles.isTakenForWindows1252(content), task);
        for (String column : GradeColumns.of(task)) {
            if (!file.has(column) && !column.equals(GradeColumns.COMMENT)) {
                throw file.problem("Its first row has no column \"" + column
                        + "\". Put that heading back, with no rows above it.");
            }
        }
        return file;
    }

    CannotCheckException problem(String words) {
        return new CannotCheckException("\"" + path + "\" cannot be used, and nothing has been changed. " + words);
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

    /** Returns whether a line has text in a column that the teacher has added. */
    boolean hasTeachersCells(List<String> line) {
        return IntStream.range(0, line.size())
                .anyMatch(place ->
                        !places.containsValue(place) && !line.get(place).isBlank());
    }

    /** Returns a cell without the apostrophes that keep a spreadsheet from taking it for a formula or a number. */
    String cell(List<String> line, String column) {
        String text =
                Spreadsheets.fromText(CsvTable.cell(line, placeOf(column))).replace("\r\n", "\n");
        if (column.equals(GradeColumns.ID) || column.equals(GradeColumns.VERSION)) {
            // A column that is formatted with decimals saves 9 as 9.00.
            text = text.replaceFirst("^(\\d+)[.,]0{1,2}$", "$1");
        }
        return isAName(column) ? text.replaceFirst("^'(?=\\d+$)", "") : text;
    }

    Submitter studentOf(List<String> line) {
        return new Submitter(cell(line, GradeColumns.STUDENT), cell(line, GradeColumns.ID));
    }

    /** Returns whether a cell is the one that was written, allowing for what saving it in a spreadsheet does to it. */
    boolean isUnchanged(String written, String cell) {
        Optional<BigDecimal> number = Decimals.parse(written);
        return cell.equals(Text.tidy(written))
                || cell.equals(Text.tidy(TextFiles.asSavedInWindows1252(written)))
                || (number.isPresent() && number.equals(Decimals.parse(cell)));
    }

    /** Returns a line with our columns set to a version of its row, and the teacher's columns as they were. */
    List<String> fill(List<String> line, StudentRecord.Version version) {
        List<String> filled = new ArrayList<>(line);
        filled.addAll(Collections.nCopies(heading.size() - line.size(), ""));
        for (String column : ours) {
            String cell = column.equals(GradeColumns.VERSION) ? String.valueOf(version.number()) : version.cell(column);
            if (isAName(column)) {
                cell = Spreadsheets.asName(cell);
            } else if (table.hasSemicolons() && Decimals.parse(cell).isPresent()) {
                cell = cell.replace('.', ',');
            }
            filled.set(placeOf(column), Spreadsheets.asText(cell));
        }
        return filled;
    }

    byte[] toBytes(List<List<String>> lines) {
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        rows.addAll(lines);
        String start = Spreadsheets.START_OF_FILE + table.start().replace(Spreadsheets.START_OF_FILE, "");
        return new CsvTable(rows, table.format(), start).toBytes();
    }

    private int placeOf(String column) {
        return Objects.requireNonNull(places.get(column));
    }

    private static boolean isAName(String column) {
        return column.equals(GradeColumns.STUDENT) || column.equals(GradeColumns.ID);
    }
}
