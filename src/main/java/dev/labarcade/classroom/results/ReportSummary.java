package dev.labarcade.classroom.results;

import dev.labarcade.judge.ReportData;
import dev.labarcade.system.TimeUtils;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Summarises one report on a student's program. A report comes from the checker or from pasted program output.
 *
 * @param held how many of the activity's rules the program passes
 * @param stuckOn the id of the first broken rule, or empty if no rule is broken. It is {@link #BUILD} if the program
 *     does not compile. It is {@link #UNJUDGED} if the checker could not judge the program at all, for example because
 *     it prints nothing.
 * @param title the title of the first broken rule
 * @param leftOut the ids of the rules that the checker skipped, or that the pasted output did not test
 * @param unknown the ids of the rules for which the checker could not decide between pass and fail. These rules do not
 *     count as passed.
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

    /** Stands in for the id of the first broken rule when the program does not compile. */
    static final String BUILD = "build";

    /** Stands in for the id of the first broken rule when the checker could not judge the program at all. */
    static final String UNJUDGED = "unjudged";

    /**
     * The status of a rule that was not checked. Either the checker skipped the rule, or the student pasted output from
     * a game in which the rule never came up.
     */
    static final String LEFT_OUT = "";

    private static final Map<String, String> OBSTACLES =
            Map.of(BUILD, "Does not compile", UNJUDGED, "Could not be judged");
    private static final String ID_SEPARATOR = ", ";

    /**
     * Summarises the checks by counting their statuses. If the program did not compile or could not be judged, no check
     * counts as passed.
     */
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
                    // A rule that failed or was never tested adds only to the total number of rules.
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
                TimeUtils.fromMicros(row.getLong("sent_at")));
    }

    boolean isDone() {
        return held == ruleCount;
    }

    /**
     * Returns the reason why no rule could be checked: "Does not compile" or "Could not be judged". Returns empty if
     * the rules were checked.
     */
    Optional<String> obstacle() {
        return Optional.ofNullable(OBSTACLES.get(stuckOn));
    }

    public boolean breaksARule() {
        return !stuckOn.isEmpty() && obstacle().isEmpty();
    }

    /**
     * Returns the ids of the rules that the checker could not decide, separated by commas. The same text is stored in
     * the database and shown on pages.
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
