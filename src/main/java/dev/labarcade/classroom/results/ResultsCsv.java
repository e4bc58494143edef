package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Unit;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Head;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes a row for each run of a class, and for each result that has no run. */
record ResultsCsv(
        Classroom classroom, List<Activity> activities, ResultTable results, Games games, String siteAddress) {

    static final List<String> HEADINGS = List.of(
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

    static String row(Stream<?> cells) {
        return CSVFormat.EXCEL.format(cells.map(Spreadsheets::asText).toArray()) + CSVFormat.EXCEL.getRecordSeparator();
    }

    String rowsOf(Seat seat, List<Head> runs) {
        List<List<Object>> rows = Stream.concat(
                        runs.stream()
                                .sorted(Comparator.comparing(Head::lastActivity))
                                .map(this::cells),
                        activities.stream()
                                .flatMap(activity -> results
                                        .of(activity, seat)
                                        .filter(result -> result.runId() == null)
                                        .map(result -> cells(activity, result))
                                        .stream()))
                .toList();
        return (rows.isEmpty() ? List.of(List.<Object>of("", "", "", "not started")) : rows)
                .stream()
                        .map(cells -> row(Stream.of(
                                        List.of(classroom.name(), seat.alias(), seat.label()),
                                        cells,
                                        Collections.nCopies(HEADINGS.size(), ""))
                                .flatMap(List::stream)
                                .limit(HEADINGS.size())))
                        .collect(Collectors.joining());
    }

    private List<Object> cells(Head run) {
        return List.of(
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

    private static List<Object> cells(Activity activity, Result result) {
        return List.of(
                activity.setup().gameId(),
                "",
                activity.setup().options().query(),
                result.isDone() ? "done" : "reported",
                result.progress(),
                "",
                "",
                TIME.format(result.lastActivity()));
    }
}
