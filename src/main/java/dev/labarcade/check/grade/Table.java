package dev.labarcade.check.grade;

import dev.labarcade.check.process.CannotCheck;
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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.lang3.StringUtils;

/** A CSV file as a platform or a spreadsheet has saved it, which can be written again with some cells changed. */
record Table(List<List<String>> rows, CSVFormat format, String start) {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=.\\R");

    /** Its separator is the one that gives its first line the most cells. */
    static Table read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CannotCheck("There is no sheet \"" + file + "\" here.");
        }
        byte[] bytes = Files.readAllBytes(file);
        String whole = TextFiles.decode(bytes)
                .filter(text -> text.indexOf('\0') < 0)
                .orElseThrow(() -> new CannotCheck("\"" + file + "\" is not text. Save the sheet as CSV, in UTF-8."));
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
                .orElseThrow(() -> new CannotCheck("The sheet \"" + file + "\" is empty."))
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
            return new Table(
                    CSVParser.parse(text, format).stream()
                            .<List<String>>map(row -> new ArrayList<>(row.toList()))
                            .toList(),
                    format,
                    (isPlainUtf8 ? "" : Spreadsheets.START_OF_FILE) + hint);
        } catch (UncheckedIOException malformed) {
            throw new CannotCheck("\"" + file + "\" cannot be read as CSV: "
                    + Objects.requireNonNull(malformed.getCause()).getMessage() + ".");
        }
    }

    /** The first row that is not blank. */
    List<String> heading() {
        return rows.stream()
                .filter(row -> !String.join("", row).isBlank())
                .findFirst()
                .orElse(List.of());
    }

    /** The rows below that, but for blank ones. */
    List<List<String>> body() {
        return rows.stream()
                .filter(row -> !String.join("", row).isBlank())
                .skip(1)
                .toList();
    }

    /** A row may stop short of its last, empty cells. */
    static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? Text.tidy(row.get(column)) : "";
    }

    /** Quotes only the cells that need it. The library would also quote one that starts with a space or a sign, and some platforms mind that. */
    void write(Path file) throws IOException {
        String separator = format.getDelimiterString();
        Files.writeString(
                file,
                rows.stream()
                        .map(row -> row.stream()
                                .map(cell -> StringUtils.containsAny(cell, separator + "\"\r\n")
                                        ? '"' + cell.replace("\"", "\"\"") + '"'
                                        : cell)
                                .collect(Collectors.joining(separator, "", format.getRecordSeparator())))
                        .collect(Collectors.joining("", start, "")));
    }
}
