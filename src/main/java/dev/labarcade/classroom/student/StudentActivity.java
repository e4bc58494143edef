package dev.labarcade.classroom.student;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.ActivityResult;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;

/**
 * A class activity as one student sees it. An activity asks the student either to play a game or to program it.
 *
 * @param task the programming assignment for the game. It is present even if the activity is only for playing, so that
 *     interested students can still get a link to the programming instructions.
 * @param path the page where the student starts or continues the activity
 * @param assignmentPath the page that explains how to program the game
 */
record StudentActivity(
        Activity activity,
        Seat seat,
        Optional<ActivityResult> result,
        ProgrammingTask task,
        String path,
        String assignmentPath) {

    boolean isWritten() {
        return activity.isWritten();
    }

    /** Returns whether the activity asks this student to play the game with the given setup. */
    boolean isToPlay(Setup setup) {
        return activity.requiredGame().includes(seat.playerId(), setup);
    }

    /** Returns whether the student's result for this activity comes from the given saved game. */
    boolean hasAsResult(Optional<StoredRun> run) {
        return run.isPresent()
                && result.isPresent()
                && run.get().id().equals(result.get().runId());
    }

    boolean isOpen() {
        return activity.isOpen();
    }

    /** Returns whether the activity asks the student to write the version of the game that {@code setup} describes. */
    boolean isToWrite(Setup setup) {
        return activity.requiredGame().asksForProgramThatPlays(setup, task.coursework());
    }

    boolean isDone() {
        return result.isPresent() && result.get().isDone();
    }

    /** Returns the student's result in a few words, or an empty text if they have none. */
    String standing() {
        return result.map(found -> found.textWithLateness(activity)).orElse("");
    }

    /**
     * Returns the command line that runs the checker on the student's program. While the activity is open, the command
     * includes {@code --send}, so that the checker sends its report to the class.
     */
    String command(SiteAddress site) {
        String command = task.checkCommand(StarterLanguage.withEnding(seat.fileEnding()), site);
        return isOpen() ? command + " --send " + site.url() + seat.reportPath() : command;
    }

    ActivityNote note(String text) {
        return note(text, false);
    }

    ActivityNote warning(String text) {
        return note(text, true);
    }

    private ActivityNote note(String text, boolean isWarning) {
        boolean takesAnotherGo = isOpen() && !isDone() && !activity.isWritten();
        return new ActivityNote(
                new Link(activity.title(), path),
                text,
                isWarning,
                activity.instructions(),
                assignmentPath,
                takesAnotherGo ? PlayPaths.again(activity.requiredGame().setupFor(seat.playerId())) : null);
    }
}
