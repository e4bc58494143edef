package dev.labarcade.study.assignment;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A programming assignment as one student sees it. A teacher gives an assignment to a class by creating an activity.
 *
 * @param task the assignment to show. It has the teacher's settings if the teacher has given this assignment to the
 *     student's class. Otherwise its settings come from the page's URL.
 * @param command the command line with which this student should run the checker
 * @param note a message for the student, such as whether their work counts towards an activity, or null
 * @param skippedInAPaste the ids of the rules to ignore when the student pastes their program's output for checking. If
 *     the class has several open activities for this assignment, a rule is ignored only if all those activities skip
 *     it.
 */
public record StudentTask(
        ProgrammingTask task, String command, @Nullable ActivityNote note, Set<String> skippedInAPaste) {

    /**
     * Builds the version of a programming assignment that one student sees. If the student's teacher has set that
     * assignment, the teacher's version is used. The classroom package provides the implementation.
     */
    @FunctionalInterface
    public interface Source {
        StudentTask taskFor(Device device, ProgrammingTask asked, SiteAddress site);
    }
}
