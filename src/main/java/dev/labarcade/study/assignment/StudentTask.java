package dev.labarcade.study.assignment;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A programming task as it applies to one student, taking the activities of the student's class into account.
 *
 * @param task the task. If the teacher has set an activity with this game and these options, this is the activity's
 *     task.
 * @param command the command line with which this student should run the checker
 * @param note the note to show about the class's activity, or null if the class has no activity for this game
 * @param skippedInAPaste the ids of the rules to ignore when judging output that the student pastes. If the paste
 *     counts for several activities, a rule is ignored only if all of them skip it.
 */
public record StudentTask(
        ProgrammingTask task, String command, @Nullable ActivityNote note, Set<String> skippedInAPaste) {

    /** Adapts a task to the activities of a student's class. The classroom package provides the implementation. */
    @FunctionalInterface
    public interface Source {
        StudentTask taskFor(Device device, ProgrammingTask asked, SiteAddress site);
    }
}
