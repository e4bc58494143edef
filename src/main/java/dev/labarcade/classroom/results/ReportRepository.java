package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.judge.ReportData;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Stores each student's best report and latest report for each programming activity. */
@Repository
public class ReportRepository {

    private static final int MAX_TEXT = 3_000;

    /**
     * The maximum length of a stored link to a replay page. A request for a longer link, together with its headers,
     * would exceed the server's size limit.
     */
    private static final int MAX_REPLAY = 16_000;

    /**
     * A stored report on a student's program. The fields {@code message}, {@code expected} and {@code got} describe the
     * first failure. Do not trust their text: reports are uploaded from the student's own computer, so a student can
     * forge them.
     *
     * @param standards the id and status of each coding standard, as one line of text
     * @param replay the path of the page that replays the failing test run, or empty if there is nothing to replay
     */
    public record StoredReport(
            ReportSummary summary, String standards, String message, String expected, String got, String replay) {

        static StoredReport withoutFinding(ReportSummary summary, String standards) {
            return new StoredReport(summary, standards, "", "", "", "");
        }

        static StoredReport withFinding(
                ReportSummary summary, String standards, ReportData.Failure finding, String replay) {
            return new StoredReport(summary, standards, finding.message(), finding.expected(), finding.got(), replay);
        }
    }

    private final JdbcClient db;
    private final DatabaseWriter writer;

    ReportRepository(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    /**
     * Stores a report as the student's latest, and also as their best if it beats their best so far.
     *
     * @param pastedRules the ids of the rules that the student has satisfied so far by pasting their program's output
     *     into the site. The ids are saved with the report, because it may take several pastes to cover every rule.
     */
    void store(Seat seat, Activity activity, StoredReport report, Set<String> pastedRules) {
        ReportSummary summary = report.summary();
        // The student has two rows for this activity: "latest" and "best". The new report always replaces "latest".
        // It also replaces "best" in either of these cases:
        // 1. The new report has fewer rules left to pass than "best" has.
        // 2. "best" came from pasted output, and the new report ran the program itself and passes every rule.
        // Once "best" passes every rule, its sent_at never changes, so it records when the student first finished.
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
                .params(TimeUtils.toMicros(summary.sentAt()), report.standards())
                .params(storable(report.message()), storable(report.expected()), storable(report.got()))
                .params(report.replay().length() <= MAX_REPLAY ? report.replay() : "", String.join(",", pastedRules))
                .params(activity.id(), seat.playerId())
                .update());
    }

    /**
     * Returns the ids of the rules that the student has passed so far by pasting their program's output into the site.
     * The set is emptied whenever a report shows that the program breaks a rule.
     */
    Set<String> pastedRules(Seat seat, Activity activity) {
        return db.sql("SELECT pasted_rules FROM reports WHERE student = ? AND activity_id = ? AND NOT is_best")
                .params(seat.playerId(), activity.id())
                .query(String.class)
                .optional()
                .map(StringUtils::commaDelimitedListToSet)
                .orElse(Set.of());
    }

    /**
     * Truncates the text, and replaces control characters and unpaired surrogates with "?". PostgreSQL rejects NUL
     * characters and unpaired surrogates.
     */
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT)).replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "?");
    }

    /**
     * Fills {@code lookup} with the reports that match an SQL condition. The condition must have one "?" placeholder,
     * which is bound to {@code value}.
     */
    void readInto(ResultLookup lookup, String condition, String value) {
        db.sql("""
                SELECT activity_id, student, held, rule_count, stuck_on, title, left_out, unknown_rules, from_paste, sent_at
                FROM reports WHERE %s ORDER BY is_best DESC
                """.formatted(condition)).param(value).query(row -> {
            lookup.put(row, ReportSummary.of(row));
        });
    }

    /** Returns the student's best report and then their latest, or a single report if the two are the same. */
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
