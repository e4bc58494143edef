package dev.labarcade.classroom.results;

import dev.labarcade.system.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a program stood in one report.
 *
 * @param stuckOn the id of the first rule that it broke, {@link #BUILD} or {@link #UNJUDGED}; empty if it broke none
 * @param title that rule's
 * @param leftOut the ids of the rules that were skipped, or that a paste did not try
 * @param unknown the ids of the rules that the checker could not decide; they do not count as held
 */
public record ReportSummary(
        int held,
        int ruleCount,
        String stuckOn,
        String title,
        String leftOut,
        List<String> unknown,
        boolean fromPaste,
        Instant sentAt) {

    static final String BUILD = "build";
    static final String UNJUDGED = "unjudged";

    private static final String ID_SEPARATOR = ", ";

    static ReportSummary of(ResultSet row) throws SQLException {
        String unknownIds = row.getString("unknown_rules");
        return new ReportSummary(
                row.getInt("held"),
                row.getInt("rule_count"),
                row.getString("stuck_on"),
                row.getString("title"),
                row.getString("left_out"),
                unknownIds.isEmpty() ? List.of() : List.of(unknownIds.split(ID_SEPARATOR)),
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

    /** Returns the ids of the unknown rules as one line, which is how they are both stored and shown. */
    public String unknownIds() {
        return String.join(ID_SEPARATOR, unknown);
    }

    String brief() {
        return obstacle().orElse(held + " of " + ruleCount + unknownSuffix()) + source();
    }

    public String text() {
        String missing = fromPaste ? "; the rest were not tried" : "; left out: " + leftOut;
        String why = stuckOn.isEmpty() ? (leftOut.isEmpty() ? "" : missing) : "; stuck on " + stuckOn;
        return obstacle().orElse(held + " of " + ruleCount + " rules hold" + unknownSuffix() + why) + source();
    }

    private String unknownSuffix() {
        return unknown.isEmpty() ? "" : ", " + unknown.size() + " unknown";
    }

    private String source() {
        return fromPaste ? ", by paste" : "";
    }
}
