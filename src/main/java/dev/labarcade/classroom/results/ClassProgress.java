package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.system.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Says where students stand: with activities, from their results; and in a class that has none, with their latest runs. */
@Service
public class ClassProgress {

    private final JdbcClient db;
    private final RunResults results;
    private final Reports reports;
    private final Games games;
    private final Clock clock;

    ClassProgress(JdbcClient db, RunResults results, Reports reports, Games games, Clock clock) {
        this.db = db;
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

    /** Counts the students who have done an activity, without reading their results. */
    int doneCount(Activity activity) {
        String query = activity.isWritten()
                ? "SELECT count(*) FROM reports WHERE activity_id = ? AND is_best AND held = rule_count"
                : "SELECT count(*) FROM results WHERE activity_id = ? AND done_at IS NOT NULL";
        return db.sql(query).param(activity.id()).query(Integer.class).single();
    }

    private ResultLookup read(String condition, String value) {
        ResultLookup table = new ResultLookup();
        results.readInto(table, condition, value);
        reports.readInto(table, condition, value);
        return table;
    }

    /**
     * Returns the rows of the live table.
     *
     * @param shown the activity that the table is about; without one it shows each student's latest run
     * @param all all the class's activities
     */
    public List<ClassTable.Row> rows(Classroom classroom, Optional<Activity> shown, List<Activity> all) {
        ResultLookup table = shown.map(this::of).orElseGet(ResultLookup::new);
        // Matching every student's run against a whole term of closed activities would make the table slow.
        List<Activity> candidates = Activities.shownToStudents(all).stream()
                .filter(activity -> activity.isOpen() || shown.equals(Optional.of(activity)))
                .toList();
        Instant now = clock.instant();
        return db.sql("""
SELECT seats.*, runs.*, reports.activity_id, reports.sent_at FROM seats
LEFT JOIN runs ON id = (SELECT id FROM runs WHERE player_id = seats.player_id ORDER BY last_activity DESC LIMIT 1)
LEFT JOIN reports ON student = seats.player_id AND NOT is_best
    AND activity_id = (SELECT activity_id FROM reports WHERE student = seats.player_id ORDER BY sent_at DESC LIMIT 1)
WHERE class_code = ?
""")
                .param(classroom.code())
                .query((row, number) -> {
                    Seat seat = Seat.of(row);
                    StoredRun run = row.getString("id") == null ? null : StoredRun.of(row);
                    if (shown.isEmpty()) {
                        return run == null ? ClassTable.Row.notStarted(seat) : ClassTable.Row.of(seat, run, games, now);
                    }
                    LatestWork latest = latestWork(row, seat, run, all, candidates);
                    return ClassTable.Row.of(seat, shown.get(), table.of(shown.get(), seat), latest, now);
                })
                .list();
    }

    /** Returns the student's latest run or their latest report, whichever is later, or null if they have neither. */
    private @Nullable LatestWork latestWork(
            ResultSet row, Seat seat, @Nullable StoredRun run, List<Activity> all, List<Activity> candidates)
            throws SQLException {
        String reportedOn = row.getString("activity_id");
        Instant sentAt = Times.fromMicros(row.getLong("sent_at"));
        for (Activity activity : all) {
            if (activity.id().equals(reportedOn) && (run == null || sentAt.isAfter(run.lastActivity()))) {
                return LatestWork.ofReport(seat, activity, sentAt);
            }
        }
        return run == null ? null : LatestWork.ofRun(run, candidates, games);
    }
}
