package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One student's result for one activity. The result comes from a game that the student played, or from the checker's
 * reports on the student's program.
 */
public sealed interface ActivityResult permits PlayActivityResult, ProgrammingActivityResult {

    boolean isDone();

    /** Returns when the student did the work that counts as the result. */
    Instant at();

    /** Returns when the student last worked on the activity. */
    Instant lastActivity();

    /** Describes how far the student has got, as in "4 of 6 rules hold". */
    String progress();

    /** Returns the text for the progress column of the teacher's live table. */
    default String tableText() {
        return progress();
    }

    /** Describes the result in a few words, such as "3 tries" or "Started". */
    String outcome(Activity activity);

    /**
     * Returns the id of the saved game in which the student got this result. Returns null if that game has been
     * deleted, or if the activity is to write a program.
     */
    @Nullable
    String runId();

    /** Returns the URL path of the replay of the game behind this result, or null if no such game is stored. */
    default @Nullable String replayPath() {
        return null;
    }

    default boolean isLate(Activity activity) {
        return activity.isLate(at());
    }

    /** Returns the {@link #outcome}, preceded by "Done" if the student is done. */
    default String text(Activity activity) {
        String outcome = outcome(activity);
        if (!isDone()) {
            return outcome;
        }
        return outcome.isEmpty() ? "Done" : "Done: " + outcome;
    }

    /** Returns the {@link #text}, followed by ", late" if the work was done after the due time. */
    default String textWithLateness(Activity activity) {
        return text(activity) + (isLate(activity) ? ", late" : "");
    }
}
