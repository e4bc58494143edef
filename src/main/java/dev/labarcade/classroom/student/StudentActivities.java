package dev.labarcade.classroom.student;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.activity.DisplayedActivityChooser;
import dev.labarcade.classroom.results.ActivityResult;
import dev.labarcade.classroom.results.ProgressRowBuilder;
import dev.labarcade.classroom.results.ResultLookup;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.study.assignment.ProgrammingTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * Finds the activities that a student can see, each with the student's result and the link that starts the activity.
 */
@Service
class StudentActivities {

    private final ActivityRepository activities;
    private final ProgressRowBuilder classProgress;
    private final StoredRunRepository storedRuns;
    private final Courseworks courseworks;

    StudentActivities(
            ActivityRepository activities,
            ProgressRowBuilder classProgress,
            StoredRunRepository storedRuns,
            Courseworks courseworks) {
        this.activities = activities;
        this.classProgress = classProgress;
        this.storedRuns = storedRuns;
        this.courseworks = courseworks;
    }

    /** Returns the open activities before the closed ones, and within each group the newest first. */
    List<StudentActivity> of(Seat seat) {
        ResultLookup results = classProgress.of(seat);
        List<StudentActivity> visible = new ArrayList<>();
        List<Activity> shown = DisplayedActivityChooser.shownToStudents(activities.of(seat.classCode()));
        for (Activity activity : shown) {
            Optional<ActivityResult> result = results.of(activity, seat);
            ProgrammingTask task = activity.requiredGame().task(courseworks);
            String path = activity.isWritten()
                    ? task.pagePath()
                    : playPath(activity.requiredGame().setupFor(seat.playerId()), result);
            visible.add(new StudentActivity(activity, seat, result, task, path, assignmentPath(activity, task, shown)));
        }
        return visible;
    }

    /**
     * Returns the path of the page that explains how to program the activity's game. Every activity links to such a
     * page, even if the activity only asks students to play the game.
     */
    private String assignmentPath(Activity activity, ProgrammingTask task, List<Activity> all) {
        // If this activity is for playing the game, another open activity may ask students to program the same game.
        // Prefer that other activity's page, because the student gets credit for following its instructions.
        if (!activity.isWritten()) {
            for (Activity other : all) {
                boolean isSameGame = other.setup().game().equals(task.setup().game());
                if (isSameGame && other.isOpen() && other.isWritten()) {
                    return other.requiredGame().task(courseworks).pagePath();
                }
            }
        }
        return task.pagePath();
    }

    /**
     * Returns the path at which the student plays the activity. If the student has an unfinished run that began before
     * the teacher reworded the game's messages, the path resumes that run with its original messages.
     */
    private String playPath(Setup setup, Optional<ActivityResult> result) {
        String unfinishedRunId =
                result.isPresent() && !result.get().isDone() ? result.get().runId() : null;
        if (unfinishedRunId != null) {
            Optional<StoredRun> run = storedRuns.find(unfinishedRunId);
            if (run.isPresent()
                    && !run.get().over()
                    && !run.get().wording().equals(setup.wording().id())) {
                return run.get().path();
            }
        }
        return PlayPaths.of(setup);
    }
}
