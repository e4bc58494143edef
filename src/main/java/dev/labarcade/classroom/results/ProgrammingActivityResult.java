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

    /**
     * Describes the best report if the student is done. Otherwise describes the latest report, because during a lesson
     * the teacher needs to know where the student is stuck now.
     */
    @Override
    public String progress() {
        if (isDone()) {
            return best.text();
        }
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
