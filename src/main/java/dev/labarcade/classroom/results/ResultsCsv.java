package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.CsvUtils;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Builds the rows of results.csv, which lists a class's runs and activity results. Each run of a game has one row. An
 * activity result normally shares the row of the run that earned it. A result with no run, such as a report on a
 * student's program, has a row of its own.
 */
record ResultsCsv(
        Classroom classroom, List<Activity> activities, ResultLookup results, Games games, String siteAddress) {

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
            "par",
            "activity",
            "result",
            "late");
    private static final List<String> FIRST_GRID_HEADINGS = List.of("alias", "label", "done");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    static String row(Stream<?> cells) {
        return CSVFormat.EXCEL.format(cells.map(CsvUtils::asText).toArray()) + CSVFormat.EXCEL.getRecordSeparator();
    }

    /** Returns the headings of activities.csv. A repeated title gets a number, as in "Birds" and "Birds (2)". */
    static List<String> gridHeadings(List<Activity> activities) {
        Set<String> headings = new LinkedHashSet<>(FIRST_GRID_HEADINGS);
        for (Activity activity : activities) {
            String heading = activity.title();
            for (int copy = 2; !headings.add(heading); copy++) {
                heading = activity.title() + " (" + copy + ")";
            }
        }
        return List.copyOf(headings);
    }

    /** Returns a distinct title for each activity, for use in both results.csv and activities.csv. */
    private static List<String> uniqueTitles(List<Activity> activities) {
        return gridHeadings(activities).stream()
                .skip(FIRST_GRID_HEADINGS.size())
                .toList();
    }

    /**
     * Returns one student's rows of results.csv. They list the games that the student played, oldest first, and the
     * student's results for the class's activities.
     */
    String rowsOf(Seat seat, List<StoredRun> runs) {
        Map<String, List<Object>> resultsByRun = new HashMap<>();
        List<String> resultRows = new ArrayList<>();
        List<String> titles = uniqueTitles(activities);
        for (int i = 0; i < activities.size(); i++) {
            Activity activity = activities.get(i);
            ActivityResult result = results.of(activity, seat).orElse(null);
            if (result == null) {
                continue;
            }
            List<Object> resultCells =
                    List.of(titles.get(i), result.text(activity), result.isLate(activity) ? "yes" : "no");
            // The CSV has a row for each saved game. The student's result for a class activity normally shares the row
            // of the game that they played for it. The result gets a separate row in two cases:
            // 1. The student finished and then undid a move, so the saved game no longer matches the result.
            // 2. The game's row already holds the result for another activity.
            String runId =
                    result instanceof PlayActivityResult played && played.undosSince() == 0 ? played.runId() : null;
            if (runId != null && !resultsByRun.containsKey(runId)) {
                resultsByRun.put(runId, resultCells);
            } else {
                resultRows.add(rowOf(seat, cells(seat, activity, result), resultCells));
            }
        }
        List<String> rows = new ArrayList<>();
        for (StoredRun run : runs.stream()
                .sorted(Comparator.comparing(StoredRun::lastActivity))
                .toList()) {
            rows.add(rowOf(seat, cells(run), resultsByRun.getOrDefault(run.id(), List.of())));
        }
        rows.addAll(resultRows);
        return rows.isEmpty() ? rowOf(seat, List.of("", "", "", "not started"), List.of()) : String.join("", rows);
    }

    /** Returns one CSV row. Any columns that {@code work} and {@code resultCells} do not fill are left empty. */
    private String rowOf(Seat seat, List<Object> work, List<Object> resultCells) {
        List<Object> cells = new ArrayList<>(List.of(classroom.name(), seat.alias(), seat.label()));
        cells.addAll(work);
        cells.addAll(Collections.nCopies(HEADINGS.indexOf("activity") - cells.size(), ""));
        cells.addAll(resultCells);
        cells.addAll(Collections.nCopies(HEADINGS.size() - cells.size(), ""));
        return row(cells.stream());
    }

    private List<Object> cells(StoredRun run) {
        return List.of(
                run.game(),
                run.seed(),
                run.options(),
                run.over() ? "ended" : "open",
                run.summary(),
                run.undos(),
                run.hints(),
                TIME.format(run.lastActivity()),
                siteAddress + PlayPaths.replay(run.id()),
                run.fromReplay() ? "yes" : "no",
                Objects.toString(run.score(), ""),
                unitOf(run.game()),
                Objects.toString(run.par(), ""));
    }

    private List<Object> cells(Seat seat, Activity activity, ActivityResult result) {
        Setup setup = activity.requiredGame().setupFor(seat.playerId());
        if (result instanceof PlayActivityResult run) {
            return List.of(
                    setup.gameId(),
                    setup.seed(),
                    setup.options().query(),
                    run.isDone() ? "done" : "started",
                    run.progress(),
                    run.undos(),
                    run.hints(),
                    TIME.format(run.at()),
                    run.replayPath() == null ? "" : siteAddress + run.replayPath(),
                    "",
                    Objects.toString(run.score(), ""),
                    unitOf(setup.gameId()),
                    Objects.toString(run.par(), ""));
        }
        return List.of(
                setup.gameId(),
                "",
                setup.options().query(),
                result.isDone() ? "done" : "reported",
                result.progress(),
                "",
                "",
                TIME.format(result.lastActivity()));
    }

    private String unitOf(String gameId) {
        return games.find(gameId).flatMap(Game::unit).map(ScoreUnit::many).orElse("");
    }
}
