package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One student's standing on one activity. */
public sealed interface ActivityResult permits RunResult, ReportResult {

    boolean isDone();

    /** When the work that counts was done. */
    Instant at();

    /** When the student last did something for it. */
    Instant lastActivity();

    /** In a sentence, for the live table. */
    String progress();

    /** Returns the text for the progress column of the teacher's live table. */
    default String tableText() {
        return progress();
    }

    /** In a few words, for the grid. */
    String outcome(Activity activity);

    /** The run to replay, while it is stored. */
    @Nullable
    String runId();

    /** Returns the path of the replay that shows this result, or null if its run is not stored. */
    default @Nullable String replayPath() {
        return null;
    }

    default boolean isLate(Activity activity) {
        return activity.isLate(at());
    }

    /** Returns the outcome, with whether it is done. */
    default String text(Activity activity) {
        String outcome = outcome(activity);
        if (!isDone()) {
            return outcome;
        }
        return outcome.isEmpty() ? "Done" : "Done: " + outcome;
    }

    /** Returns the outcome, with whether it is done and whether it is late. */
    default String textWithLateness(Activity activity) {
        return text(activity) + (isLate(activity) ? ", late" : "");
    }
}
