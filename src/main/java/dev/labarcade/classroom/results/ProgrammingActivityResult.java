package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A student's result for a programming activity. It holds their best report and their latest report, which may be the
 * same report.
 */
public record ProgrammingActivityResult(ReportSummary best, ReportSummary latest) implements ActivityResult {

    @Override
    public boolean isDone() {
        return best.isDone();
    }

    @Override
    public Instant at() {
        return best.sentAt();
    }

    @Override
    public Instant lastActivity() {
        return latest.sentAt();
    }

    @Override
    public String progress() {
        if (isDone()) {
            // Show the passing report, even if a later report failed.
            return best.text();
        }
        // Show the latest report, so that the teacher sees where the student is stuck now.
        return latest.text() + (best.held() > latest.held() ? " (best: " + best.held() + ")" : "");
    }

    @Override
    public String outcome(Activity activity) {
        return best.brief();
    }

    @Override
    public @Nullable String runId() {
        return null;
    }
}
