package dev.labarcade.study.assignment;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A programming task as it applies to one student, taking into account the activities (work set by the teacher) of the
 * student's class.
 *
 * @param task the task to show. If a class activity has the same game and options, the activity's task is used.
 * @param command the command line with which this student should run the checker
 * @param note the note to show about the class's activity, or null if the class has no activity for this game
 * @param skippedInAPaste the ids of the rules to ignore when the student pastes a program's output for checking. If the
 *     output counts for several activities, a rule is ignored only if every one of those activities skips it.
 */
public record StudentTask(
        ProgrammingTask task, String command, @Nullable ActivityNote note, Set<String> skippedInAPaste) {

    /** Adapts a task to the activities of a student's class. The classroom package provides the implementation. */
    @FunctionalInterface
    public interface Source {
        StudentTask taskFor(Device device, ProgrammingTask asked, SiteAddress site);
    }
}
