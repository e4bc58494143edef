package dev.labarcade.classroom.results;

import dev.labarcade.system.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * How a program stood in one report.
 *
 * @param stuckOn the id of the first rule that it broke, {@link #BUILD} or {@link #UNJUDGED}; empty if it broke none
 * @param title that rule's
 * @param leftOut the ids of the rules that were skipped, or that a paste did not try
 */
public record Tally(
        int held, int ruleCount, String stuckOn, String title, String leftOut, boolean fromPaste, Instant sentAt) {

    static final String BUILD = "build";
    static final String UNJUDGED = "unjudged";

    static Tally of(ResultSet row) throws SQLException {
        return new Tally(
                row.getInt("held"),
                row.getInt("rule_count"),
                row.getString("stuck_on"),
                row.getString("title"),
                row.getString("left_out"),
                row.getBoolean("from_paste"),
                Times.fromMicros(row.getLong("sent_at")));
    }

    boolean isDone() {
        return held == ruleCount;
    }

    /** Why no rule could be tried, if none could. */
    Optional<String> obstacle() {
        return Optional.ofNullable(Map.of(BUILD, "Does not compile", UNJUDGED, "Could not be judged")
                .get(stuckOn));
    }

    public boolean breaksARule() {
        return !stuckOn.isEmpty() && obstacle().isEmpty();
    }

    String brief() {
        return obstacle().orElse(held + " of " + ruleCount) + source();
    }

    public String text() {
        String missing = fromPaste ? "; the rest were not tried" : "; left out: " + leftOut;
        String why = stuckOn.isEmpty() ? (leftOut.isEmpty() ? "" : missing) : "; stuck on " + stuckOn;
        return obstacle().orElse(held + " of " + ruleCount + " rules hold" + why) + source();
    }

    private String source() {
        return fromPaste ? " (from a paste)" : "";
    }
}
