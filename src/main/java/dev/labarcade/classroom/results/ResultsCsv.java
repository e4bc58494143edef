package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Unit;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Head;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
            "continued_from_replay",
            "score",
            "score_unit",
            "par");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private ResultsCsv() {}

    static String headings() {
        return Spreadsheets.START_OF_FILE + row(HEADINGS.stream());
    }

    static String row(Classroom classroom, Progress.Line line, Games games, String siteAddress) {
        Stream<Object> student =
                Stream.of(classroom.name(), line.seat().alias(), line.seat().label());
        return row(Stream.concat(
                student, line.run().map(head -> cells(head, games, siteAddress)).orElseGet(ResultsCsv::noRun)));
    }

    static String row(Stream<?> cells) {
        return CSVFormat.EXCEL.format(cells.map(Spreadsheets::asText).toArray()) + CSVFormat.EXCEL.getRecordSeparator();
    }

    private static Stream<Object> cells(Head run, Games games, String siteAddress) {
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
                run.fromReplay() ? "yes" : "no",
                Objects.toString(run.score(), ""),
                games.find(run.game()).flatMap(Game::unit).map(Unit::many).orElse(""),
                Objects.toString(run.par(), ""));
    }

    private static Stream<Object> noRun() {
        return Stream.of("", "", "", "not started", "", "", "", "", "", "", "", "", "");
    }
}
