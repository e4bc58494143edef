package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.DisplayedActivityChooser;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.system.TimeUtils;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads the students' results, and builds the rows of the teacher's live table from them. */
@Service
public class ProgressRowBuilder {

    private final JdbcClient db;
    private final SeatRepository seats;
    private final PlayActivityResultRepository results;
    private final ReportRepository reports;
    private final Games games;
    private final Clock clock;

    ProgressRowBuilder(
            JdbcClient db,
            SeatRepository seats,
            PlayActivityResultRepository results,
            ReportRepository reports,
            Games games,
            Clock clock) {
        this.db = db;
        this.seats = seats;
        this.results = results;
        this.reports = reports;
        this.games = games;
        this.clock = clock;
    }

    public ResultLookup of(Activity activity) {
        return read("activity_id = ?", activity.id());
    }

    public ResultLookup of(Seat seat) {
        return read("student = ?", seat.playerId());
    }

    /** Counts the students who have completed the activity. The database does the counting, so no result is loaded. */
    int doneCount(Activity activity) {
        String query = activity.isWritten()
                ? "SELECT count(*) FROM reports WHERE activity_id = ? AND is_best AND held = rule_count"
                : "SELECT count(*) FROM results WHERE activity_id = ? AND done_at IS NOT NULL";
        return db.sql(query).param(activity.id()).query(Integer.class).single();
    }

    private ResultLookup read(String condition, String value) {
        ResultLookup lookup = new ResultLookup();
        results.readInto(lookup, condition, value);
        reports.readInto(lookup, condition, value);
        return lookup;
    }

    /**
     * Returns a row of the teacher's live table for each student in the class.
     *
     * @param shown the activity whose results the table shows; if empty, the table shows each student's latest run
     * @param all every activity of the class
     */
    public List<ProgressTable.Row> rows(Classroom classroom, Optional<Activity> shown, List<Activity> all) {
        List<Seat> students = seats.in(classroom);
        Map<String, StoredRun> latestRuns = latestRuns(classroom);
        Instant now = clock.instant();
        List<ProgressTable.Row> rows = new ArrayList<>();
        if (shown.isEmpty()) {
            for (Seat seat : students) {
                StoredRun run = latestRuns.get(seat.playerId());
                rows.add(
                        run == null ? ProgressTable.Row.notStarted(seat) : ProgressTable.Row.of(seat, run, games, now));
            }
            return rows;
        }

        Activity activity = shown.get();
        ResultLookup activityResults = of(activity);
        Map<String, LatestReport> latestReports = latestReports(classroom);
        // Each row names the activity that the student last worked on. A saved game stores no activity id, so we have
        // to search the activities for a match. To keep the search fast, check only the open activities and the
        // activity on display.
        List<Activity> candidates = DisplayedActivityChooser.shownToStudents(all).stream()
                .filter(candidate -> candidate.isOpen() || candidate.equals(activity))
                .toList();
        for (Seat seat : students) {
            String playerId = seat.playerId();
            LatestWork latest =
                    latestWork(seat, latestRuns.get(playerId), latestReports.get(playerId), all, candidates);
            rows.add(ProgressTable.Row.of(seat, activity, activityResults.of(activity, seat), latest, now));
        }
        return rows;
    }

    /** Returns the latest run of each student in the class, by player id. */
    private Map<String, StoredRun> latestRuns(Classroom classroom) {
        List<StoredRun> runs = db.sql("""
                SELECT runs.* FROM seats
                JOIN runs ON id = (SELECT id FROM runs WHERE player_id = seats.player_id ORDER BY last_activity DESC LIMIT 1)
                WHERE class_code = ?
                """)
                .param(classroom.code())
                .query((row, number) -> StoredRun.of(row))
                .list();
        return runs.stream().collect(Collectors.toMap(StoredRun::playerId, run -> run));
    }

    private record LatestReport(String activityId, Instant sentAt) {}

    /** Returns, by player id, when each student last sent a checker report and which activity the report was for. */
    private Map<String, LatestReport> latestReports(Classroom classroom) {
        Map<String, LatestReport> latest = new HashMap<>();
        db.sql("""
                SELECT student, activity_id, sent_at FROM seats
                JOIN reports ON student = seats.player_id AND NOT is_best
                    AND activity_id = (SELECT activity_id FROM reports WHERE student = seats.player_id ORDER BY sent_at DESC LIMIT 1)
                WHERE class_code = ?
                """).param(classroom.code()).query(row -> {
            Instant sentAt = TimeUtils.fromMicros(row.getLong("sent_at"));
            latest.put(row.getString("student"), new LatestReport(row.getString("activity_id"), sentAt));
        });
        return latest;
    }

    /** Returns the student's latest run or their latest report, whichever is later, or null if they have neither. */
    private @Nullable LatestWork latestWork(
            Seat seat,
            @Nullable StoredRun run,
            @Nullable LatestReport report,
            List<Activity> all,
            List<Activity> candidates) {
        if (report != null && (run == null || report.sentAt().isAfter(run.lastActivity()))) {
            for (Activity activity : all) {
                if (activity.id().equals(report.activityId())) {
                    return LatestWork.ofReport(seat, activity, report.sentAt());
                }
            }
        }
        return run == null ? null : LatestWork.ofRun(run, candidates, games);
    }
}
