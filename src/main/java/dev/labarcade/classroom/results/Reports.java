package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.system.Times;
import dev.labarcade.system.storage.DatabaseWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The latest report that each student has sent from the checker. */
@Repository
public class Reports {

    /**
     * How a program stood.
     *
     * @param stuckOn the id of the first rule that it broke, or {@link #BUILD}; empty if it broke none
     * @param title that rule's
     */
    public record Tally(int held, int ruleCount, String stuckOn, String title, Instant sentAt) {

        static final String BUILD = "build";

        static Tally of(ResultSet row) throws SQLException {
            return new Tally(
                    row.getInt("held"),
                    row.getInt("rule_count"),
                    row.getString("stuck_on"),
                    row.getString("title"),
                    Times.fromMicros(row.getLong("sent_at")));
        }

        boolean isDone() {
            return held == ruleCount;
        }

        public String text() {
            return held + " of " + ruleCount + " rules hold" + (stuckOn.isEmpty() ? "" : "; stuck on " + stuckOn);
        }
    }

    /**
     * A report with its first finding. All its text is the student's.
     *
     * @param replay a path on this site; empty if there is nothing to replay
     */
    public record Latest(Tally tally, String message, String expected, String got, String replay) {}

    private final JdbcClient db;
    private final DatabaseWriter writer;

    Reports(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    void store(Seat seat, Activity activity, Latest report) {
        Tally tally = report.tally();
        writer.write(sql -> sql.sql("""
                INSERT INTO reports (player_id, task, held, rule_count, stuck_on, title, sent_at, message, expected, got, replay)
                SELECT player_id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM seats WHERE player_id = ?
                ON CONFLICT (player_id) DO UPDATE
                SET task = excluded.task, held = excluded.held, rule_count = excluded.rule_count, stuck_on = excluded.stuck_on,
                    title = excluded.title, sent_at = excluded.sent_at, message = excluded.message,
                    expected = excluded.expected, got = excluded.got, replay = excluded.replay
                """)
                .params(
                        activity.task(),
                        tally.held(),
                        tally.ruleCount(),
                        tally.stuckOn(),
                        tally.title(),
                        Times.toMicros(tally.sentAt()))
                .params(report.message(), report.expected(), report.got(), report.replay(), seat.playerId())
                .update());
    }

    /** By player. */
    Map<String, Tally> on(Activity activity, Classroom classroom) {
        return db
                .sql("""
                SELECT player_id, held, rule_count, stuck_on, title, sent_at FROM reports JOIN seats USING (player_id)
                WHERE class_code = ? AND task = ?
                """)
                .params(classroom.code(), activity.task())
                .query((row, number) -> Map.entry(row.getString("player_id"), Tally.of(row)))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public Optional<Latest> of(Seat seat, Activity activity) {
        return db.sql("SELECT * FROM reports WHERE player_id = ? AND task = ?")
                .params(seat.playerId(), activity.task())
                .query((row, number) -> new Latest(
                        Tally.of(row),
                        row.getString("message"),
                        row.getString("expected"),
                        row.getString("got"),
                        row.getString("replay")))
                .optional();
    }
}
