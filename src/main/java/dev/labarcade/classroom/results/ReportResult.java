package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A student's best report on a program and their latest, which may be the same. */
public record ReportResult(ReportSummary best, ReportSummary latest) implements ActivityResult {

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

    /** Until they are done, what matters in a lesson is where they are stuck now. */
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
