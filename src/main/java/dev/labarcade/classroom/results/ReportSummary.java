package dev.labarcade.classroom.results;

import dev.labarcade.judge.ReportData;
import dev.labarcade.system.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Summarises one report on a student's program.
 *
 * @param held how many of the rules that count hold
 * @param stuckOn the id of the first broken rule, or {@link #BUILD} or {@link #UNJUDGED}, or empty if no rule is broken
 * @param title the title of the first broken rule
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

    /** The value of {@code stuckOn} for a program that does not compile. */
    static final String BUILD = "build";

    /** The value of {@code stuckOn} for a program that the checker could not judge. */
    static final String UNJUDGED = "unjudged";

    /** The status of a rule that the checker skipped or that a paste did not try. */
    static final String LEFT_OUT = "";

    private static final Map<String, String> OBSTACLES =
            Map.of(BUILD, "Does not compile", UNJUDGED, "Could not be judged");
    private static final String ID_SEPARATOR = ", ";

    /** Counts the given rules and standards by status. None holds if the program was not built or not judged. */
    static ReportSummary of(List<ReportData.Check> checks, String stuckOn, boolean fromPaste, Instant sentAt) {
        int held = 0;
        String title = "";
        List<String> unknown = new ArrayList<>();
        StringJoiner leftOut = new StringJoiner(ID_SEPARATOR);
        for (ReportData.Check check : checks) {
            if (check.id().equals(stuckOn)) {
                title = check.title();
            }
            switch (check.status()) {
                case "pass", "met" -> held++;
                case "unknown" -> unknown.add(check.id());
                case LEFT_OUT -> leftOut.add(check.id());
                default -> {
                    // A rule that fails or was not reached counts only towards the total.
                }
            }
        }
        if (OBSTACLES.containsKey(stuckOn)) {
            held = 0;
        }
        return new ReportSummary(held, checks.size(), stuckOn, title, leftOut.toString(), unknown, fromPaste, sentAt);
    }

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

    /**
     * Returns "Does not compile" or "Could not be judged" if that kept the rules from being checked, and otherwise
     * empty.
     */
    Optional<String> obstacle() {
        return Optional.ofNullable(OBSTACLES.get(stuckOn));
    }

    public boolean breaksARule() {
        return !stuckOn.isEmpty() && obstacle().isEmpty();
    }

    /**
     * Returns the ids of the unknown rules, separated by commas. This form is used both in the database and on pages.
     */
    public String unknownIds() {
        return String.join(ID_SEPARATOR, unknown);
    }

    String brief() {
        return obstacle().orElse(held + " of " + ruleCount + unknownSuffix()) + source();
    }

    public String text() {
        return obstacle().orElse(held + " of " + ruleCount + " rules hold" + unknownSuffix() + reasonSuffix())
                + source();
    }

    private String reasonSuffix() {
        if (!stuckOn.isEmpty()) {
            return "; stuck on " + stuckOn;
        }
        if (leftOut.isEmpty()) {
            return "";
        }
        return fromPaste ? "; the rest were not tried" : "; left out: " + leftOut;
    }

    private String unknownSuffix() {
        return unknown.isEmpty() ? "" : ", " + unknown.size() + " unknown";
    }

    private String source() {
        return fromPaste ? ", by paste" : "";
    }
}
