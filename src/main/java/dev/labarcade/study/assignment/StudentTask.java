package dev.labarcade.study.assignment;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A task as one student is to do it.
 *
 * @param task has the requirements of the student's activity, if they have one for this form of the game
 * @param command the checker's command, as this student should type it
 * @param note null if their class has no activity that has to do with this game
 * @param skippedInAPaste the ids of the rules that count for none of the activities that a paste would go to
 */
public record StudentTask(
        WritingTask task, String command, @Nullable ActivityNote note, Set<String> skippedInAPaste) {

    /** The feature that knows about activities declares this as a bean. */
    @FunctionalInterface
    public interface Source {
        StudentTask ownTask(Device device, WritingTask asked, SiteAddress site);
    }
}
