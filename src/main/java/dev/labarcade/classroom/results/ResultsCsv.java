package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.play.run.Head;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes a class's results for a spreadsheet. */
final class ResultsCsv {

    private static final List<String> HEADINGS = List.of(
            "class",
            "alias",
            "label",
            "game",
            "seed",
            "options",
            "status",
            "progress",
            "undos",
            "hints",
            "last_activity_utc",
            "replay",
            "continued_from_replay");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** Where a formula could start. Many spreadsheets also split a line at each semicolon, quoted or not. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\\p{Z}\"]*[=+\\-@＝＋－＠])");

    private ResultsCsv() {}

    static void write(Classroom classroom, List<Progress.Line> lines, String siteAddress, Appendable out)
            throws IOException {
        // Without a byte-order mark, Excel takes UTF-8 for the computer's own encoding.
        out.append('\uFEFF');
        CSVFormat.EXCEL.printRecord(out, HEADINGS.toArray());
        for (Progress.Line line : lines) {
            Stream<Object> student =
                    Stream.of(classroom.name(), line.seat().alias(), line.seat().label());
            Stream<Object> run =
                    line.run().map(head -> cells(head, siteAddress)).orElseGet(ResultsCsv::noRun);
            CSVFormat.EXCEL.printRecord(
                    out, Stream.concat(student, run).map(ResultsCsv::asText).toArray());
        }
    }

    private static Stream<Object> cells(Head run, String siteAddress) {
        return Stream.of(
                run.game(),
                run.seed(),
                run.options(),
                run.over() ? "ended" : "open",
                run.summary(),
                run.undos(),
                run.hints(),
                TIME.format(run.lastActivity()),
                siteAddress + "/runs/" + run.id(),
                run.fromReplay() ? "yes" : "no");
    }

    private static Stream<Object> noRun() {
        return Stream.of("", "", "", "not started", "", "", "", "", "", "");
    }

    private static String asText(Object cell) {
        return FORMULA.matcher(cell.toString()).replaceAll("$1'");
    }
}
