package dev.labarcade.checker.grade.sheet;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * A CSV file as a platform or a spreadsheet has saved it, which can be written again in the same form.
 *
 * @param start what comes before the first row: a byte-order mark, a line that names the separator, or both
 */
public record CsvTable(List<List<String>> rows, CSVFormat format, String start) {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=.\\R");

    /** Reads a file. Its separator is taken to be the one that gives its first line the most cells. */
    public static CsvTable read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CannotCheckException("There is no sheet \"" + file + "\" here.");
        }
        return parse(Files.readAllBytes(file), file);
    }

    /** Parses the content of a file, which is named in any message. */
    public static CsvTable parse(byte[] bytes, Path file) throws IOException {
        String whole = TextFiles.decode(bytes)
                .filter(text -> text.indexOf('\0') < 0)
                .orElseThrow(() ->
                        new CannotCheckException("\"" + file + "\" is not text. Save the sheet as CSV, in UTF-8."));
        String hint = SEPARATOR_LINE
                .matcher(whole)
                .results()
                .filter(line -> line.start() == 0)
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        String text = whole.substring(hint.length());
        String heading = text.lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElseThrow(() -> new CannotCheckException("The sheet \"" + file + "\" is empty."))
                .replaceAll("\"[^\"]*\"", "");
        char separator = Collections.max(
                List.of(',', ';', '\t'), Comparator.comparingInt(sign -> StringUtils.countMatches(heading, sign)));
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setRecordSeparator(text.contains("\r\n") ? "\r\n" : "\n")
                .get();
        boolean isPlainUtf8 = Arrays.equals(bytes, whole.getBytes(StandardCharsets.UTF_8));
        try {
            return new CsvTable(
                    CSVParser.parse(text, format).stream()
                            .map(CSVRecord::toList)
                            .toList(),
                    format,
                    (isPlainUtf8 ? "" : Spreadsheets.START_OF_FILE) + hint);
        } catch (UncheckedIOException malformed) {
            throw new CannotCheckException("\"" + file + "\" cannot be read as CSV: "
                    + Objects.requireNonNull(malformed.getCause()).getMessage() + ".");
        }
    }

    /** Returns the first row that is not blank. */
    public List<String> heading() {
        return rows.stream()
                .filter(row -> !String.join("", row).isBlank())
                .findFirst()
                .orElse(List.of());
    }

    /** Returns the rows below the heading, without the blank ones. */
    public List<List<String>> body() {
        return rows.stream()
                .filter(row -> !String.join("", row).isBlank())
                .skip(1)
                .toList();
    }

    /** Returns a cell without its padding. A row may stop short of its last, empty cells. */
    public static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? Text.tidy(row.get(column)) : "";
    }

    /** Returns a copy of a row with one cell changed, and made longer if need be. */
    public static List<String> withCell(List<String> row, int column, String value) {
        List<String> changed = new ArrayList<>(row);
        while (changed.size() <= column) {
            changed.add("");
        }
        changed.set(column, value);
        return changed;
    }

    /** Returns the first column with this heading in any letter case, or -1 if there is none. */
    public int columnNamed(String title) {
        List<String> heading = heading();
        for (int column = 0; column < heading.size(); column++) {
            if (cell(heading, column).equalsIgnoreCase(title)) {
                return column;
            }
        }
        return -1;
    }

    public boolean hasColumn(String title) {
        return columnNamed(title) >= 0;
    }

    /** Spreadsheets separate cells with semicolons in the countries where numbers have a decimal comma. */
    public boolean hasSemicolons() {
        return format.getDelimiterString().equals(";");
    }

    public CsvTable withRows(List<List<String>> other) {
        return new CsvTable(other, format, start);
    }

    /** Quotes only the cells that need it. The library would also quote one that starts with a space or a sign, and some platforms mind that. */
    public byte[] toBytes() {
        String separator = format.getDelimiterString();
        StringBuilder text = new StringBuilder(start);
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner(separator, "", format.getRecordSeparator());
            for (String cell : row) {
                boolean needsQuotes = StringUtils.containsAny(cell, separator + "\"\r\n");
                line.add(needsQuotes ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
            }
            text.append(line);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
