package dev.labarcade.classroom.results;

import dev.labarcade.judge.ReportData;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.system.Times;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Each student's best and latest report on each program that they are to write. */
@Repository
public class Reports {

    private static final int MAX_TEXT = 3_000;

    /** The most that a server takes in an address, with room for headers. */
    private static final int MAX_REPLAY = 16_000;

    /**
     * A report with its first finding. All the finding's text is the student's.
     *
     * @param standards the status of each, in words
     * @param replay a path on this site; empty if there is nothing to replay
     */
    public record StoredReport(
            ReportSummary summary, String standards, String message, String expected, String got, String replay) {

        static StoredReport withoutFinding(ReportSummary summary, String standards) {
            return new StoredReport(summary, standards, "", "", "", "");
        }

        static StoredReport withFinding(ReportSummary summary, String standards, ReportData.Failure finding, String replay) {
            return new StoredReport(summary, standards, finding.message(), finding.expected(), finding.got(), replay);
        }
    }

    private final JdbcClient db;
    private final DatabaseWriter writer;

    Reports(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    /**
     * Stores a report as the latest. It also becomes the best if it lacks fewer rules than any before, or if it is a pass
     * with the checker and the best was a paste. A student who was done already keeps the time at which they were done.
     *
     * @param pastedRules the ids of the rules that the student's next paste adds to
     */
    void store(Seat seat, Activity activity, StoredReport report, Set<String> pastedRules) {
        ReportSummary summary = report.summary();
        writer.write(sql -> sql.sql("""
INSERT INTO reports (activity_id, student, is_best, held, rule_count, stuck_on, title, left_out, unknown_rules, from_paste,
    sent_at, standards, message, expected, got, replay, pasted_rules)
SELECT id, player_id, is_best, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
FROM activities, seats, (SELECT TRUE AS is_best UNION ALL SELECT FALSE) AS both_kinds WHERE id = ? AND player_id = ?
ON CONFLICT (activity_id, student, is_best) DO UPDATE
SET held = excluded.held, rule_count = excluded.rule_count, stuck_on = excluded.stuck_on, title = excluded.title,
    left_out = excluded.left_out, unknown_rules = excluded.unknown_rules, from_paste = excluded.from_paste,
    sent_at = CASE WHEN reports.is_best AND reports.held = reports.rule_count THEN reports.sent_at ELSE excluded.sent_at END,
    standards = excluded.standards, message = excluded.message,
    expected = excluded.expected, got = excluded.got, replay = excluded.replay, pasted_rules = excluded.pasted_rules
WHERE NOT reports.is_best OR excluded.rule_count - excluded.held < reports.rule_count - reports.held
    OR (reports.from_paste AND NOT excluded.from_paste AND excluded.held = excluded.rule_count)
""")
                .params(
                        summary.held(),
                        summary.ruleCount(),
                        summary.stuckOn(),
                        summary.title(),
                        summary.leftOut(),
                        summary.unknownIds(),
                        summary.fromPaste())
                .params(Times.toMicros(summary.sentAt()), report.standards())
                .params(storable(report.message()), storable(report.expected()), storable(report.got()))
                .params(report.replay().length() <= MAX_REPLAY ? report.replay() : "", String.join(",", pastedRules))
                .params(activity.id(), seat.playerId())
                .update());
    }

    /** Returns the ids of the rules that the student's pastes have kept since a paste or a report last broke a rule. */
    Set<String> pastedRules(Seat seat, Activity activity) {
        return db.sql("SELECT pasted_rules FROM reports WHERE student = ? AND activity_id = ? AND NOT is_best")
                .params(seat.playerId(), activity.id())
                .query(String.class)
                .optional()
                .map(StringUtils::commaDelimitedListToSet)
                .orElse(Set.of());
    }

    /** PostgreSQL takes neither NUL nor half a character. */
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT)).replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "?");
    }

    /** Adds those that a condition on the table picks. */
    void readInto(ResultLookup lookup, String condition, String value) {
        db.sql("""
                SELECT activity_id, student, held, rule_count, stuck_on, title, left_out, unknown_rules, from_paste, sent_at
                FROM reports WHERE %s ORDER BY is_best DESC
                """.formatted(condition)).param(value).query(row -> {
            lookup.put(row, ReportSummary.of(row));
        });
    }

    /** The best and then the latest, or just one if they are the same. */
    public List<StoredReport> of(Seat seat, Activity activity) {
        return db
                .sql("SELECT * FROM reports WHERE student = ? AND activity_id = ? ORDER BY is_best DESC")
                .params(seat.playerId(), activity.id())
                .query((row, number) -> new StoredReport(
                        ReportSummary.of(row),
                        row.getString("standards"),
                        row.getString("message"),
                        row.getString("expected"),
                        row.getString("got"),
                        row.getString("replay")))
                .list()
                .stream()
                .distinct()
                .toList();
    }
}
