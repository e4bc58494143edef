package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a page tells a student about the activity that it belongs to.
 *
 * @param activity its title, and the address at which the student starts it
 * @param text whether work on this page counts, in a sentence or two
 * @param isWarning whether the student may wrongly expect their work on this page to count
 * @param instructions the teacher's own lines; may be empty
 * @param assignmentPath the assignment page with the activity's options and wording
 * @param againPath starts another go at the activity; null if another go would not count
 */
public record ActivityNote(
        Link activity,
        String text,
        boolean isWarning,
        String instructions,
        String assignmentPath,
        @Nullable String againPath) {

    /** The feature that knows about activities declares this as a bean. */
    @FunctionalInterface
    public interface Source {

        /**
         * Returns nothing if the player's class has no activity that has to do with this game.
         *
         * @param run the run's head, unless it has had no move yet
         */
        Optional<ActivityNote> aboutGame(Device device, Setup setup, Optional<StoredRun> run);
    }
}
