package dev.labarcade.checker.grade.sheet;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.CsvUtils;
import dev.labarcade.engine.text.TextFileDecoder;
import dev.labarcade.engine.text.TextUtils;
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
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * The content of a CSV file, together with its separator and line endings, so that it can be written back in the same
 * style.
 *
 * @param preamble the text before the first row. It may hold a byte-order mark and a line such as {@code sep=;}, or be
 *     empty.
 */
public record CsvTable(List<List<String>> rows, CSVFormat format, String preamble) {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=.\\R");

    /** Reads a CSV file. The separator is whichever of comma, semicolon and tab occurs most often in the first line. */
    public static CsvTable read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CannotCheckException("There is no sheet \"" + file + "\" here.");
        }
        return parse(Files.readAllBytes(file), file);
    }

    /** Parses the content of a CSV file. The path is used only in error messages. */
    public static CsvTable parse(byte[] bytes, Path file) throws IOException {
        Optional<String> decoded = TextFileDecoder.decode(bytes);
        if (decoded.isEmpty() || decoded.get().indexOf('\0') >= 0) {
            throw new CannotCheckException("\"" + file + "\" is not text. Save the sheet as CSV, in UTF-8.");
        }
        String whole = decoded.get();
        Matcher firstLine = SEPARATOR_LINE.matcher(whole);
        String separatorLine = firstLine.lookingAt() ? firstLine.group() : "";
        String text = whole.substring(separatorLine.length());
        String heading = text.lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElseThrow(() -> new CannotCheckException("The sheet \"" + file + "\" is empty."))
                .replaceAll("\"[^\"]*\"", "");
        char separator = Collections.max(
                List.of(',', ';', '\t'),
                Comparator.comparingInt(candidate -> StringUtils.countMatches(heading, candidate)));
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setRecordSeparator(text.contains("\r\n") ? "\r\n" : "\n")
                .get();
        boolean isPlainUtf8 = Arrays.equals(bytes, whole.getBytes(StandardCharsets.UTF_8));
        String byteOrderMark = isPlainUtf8 ? "" : CsvUtils.START_OF_FILE;
        try {
            List<List<String>> rows = CSVParser.parse(text, format).stream()
                    .map(CSVRecord::toList)
                    .toList();
            return new CsvTable(rows, format, byteOrderMark + separatorLine);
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

    /** Returns a cell's text without surrounding whitespace, or an empty string if the row has no such column. */
    public static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? TextUtils.tidy(row.get(column)) : "";
    }

    /** Returns a copy of a row with one cell changed. A row that is too short is first padded with empty cells. */
    public static List<String> withCell(List<String> row, int column, String value) {
        List<String> changed = new ArrayList<>(row);
        while (changed.size() <= column) {
            changed.add("");
        }
        changed.set(column, value);
        return changed;
    }

    /** Returns the index of the first column with this heading, ignoring case, or -1 if there is no such column. */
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

    /** Returns whether cells are separated by semicolons, as they are in countries that write a decimal comma. */
    public boolean hasSemicolons() {
        return format.getDelimiterString().equals(";");
    }

    public CsvTable withRows(List<List<String>> other) {
        return new CsvTable(other, format, preamble);
    }

    /**
     * Returns the table as CSV in UTF-8, quoting only the cells that need it. The Commons CSV library is not used here,
     * because it also quotes cells that start with a space or a symbol. Some learning platforms reject those quotes.
     */
    public byte[] toBytes() {
        String separator = format.getDelimiterString();
        StringBuilder text = new StringBuilder(preamble);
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
