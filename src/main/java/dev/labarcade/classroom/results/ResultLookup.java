package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds results that were read from the database, and finds them by activity and student. */
public final class ResultLookup {

    private final Map<List<String>, ActivityResult> results = new HashMap<>();

    ResultLookup() {}

    public Optional<ActivityResult> of(Activity activity, Seat seat) {
        return Optional.ofNullable(results.get(List.of(activity.id(), seat.playerId())));
    }

    public boolean isEmpty() {
        return results.isEmpty();
    }

    void put(ResultSet row, PlayActivityResult result) throws SQLException {
        results.put(keyOf(row), result);
    }

    /**
     * Adds a checker's report for the student and activity named in {@code row}. The first report added for that pair
     * counts as the student's best. The last one added counts as the latest. A single report counts as both.
     */
    void put(ResultSet row, ReportSummary report) throws SQLException {
        List<String> key = keyOf(row);
        ReportSummary best = results.get(key) instanceof ProgrammingActivityResult earlier ? earlier.best() : report;
        results.put(key, new ProgrammingActivityResult(best, report));
    }

    private static List<String> keyOf(ResultSet row) throws SQLException {
        return List.of(row.getString("activity_id"), row.getString("student"));
    }
}
