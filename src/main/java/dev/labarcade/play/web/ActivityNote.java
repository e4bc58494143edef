package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A note that tells a student how the current page relates to an activity that the teacher has set.
 *
 * @param activity a link with the activity's title, which starts the activity
 * @param text a sentence or two that say whether work on this page counts for the activity
 * @param isWarning whether to show the note as a warning, because work on this page does not count although the student
 *     may expect it to
 * @param instructions the teacher's instructions, which may be empty
 * @param assignmentPath the path of the assignment page, with the activity's options and wording
 * @param againPath the path that starts another attempt, or null if another attempt would not count
 */
public record ActivityNote(
        Link activity,
        String text,
        boolean isWarning,
        String instructions,
        String assignmentPath,
        @Nullable String againPath) {

    /** Supplies activity notes. The classroom feature declares a bean of this type. */
    @FunctionalInterface
    public interface Source {

        /**
         * Returns the note for a game's page, or empty if the player's class has no activity for the game.
         *
         * @param run the stored run, or empty if the run has had no move yet
         */
        Optional<ActivityNote> aboutGame(Device device, Setup setup, Optional<StoredRun> run);
    }
}
