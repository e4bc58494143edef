package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.results.ProgressRowBuilder;
import dev.labarcade.classroom.seat.Classroom;
import org.springframework.stereotype.Service;

/** Applies a teacher's edit to an activity without losing any student's result. */
@Service
class ActivityUpdater {

    private final ActivityRepository activities;
    private final ProgressRowBuilder classProgress;

    ActivityUpdater(ActivityRepository activities, ProgressRowBuilder classProgress) {
        this.activities = activities;
        this.classProgress = classProgress;
    }

    /**
     * Saves an edited activity, and returns false if {@link ActivityRepository#save} rejects the edit. If students already have
     * results and the edit changes the work they must do, the edit is saved as a new activity. The old activity is then
     * closed and keeps its results.
     *
     * @param changed the edited activity. Submitting the same web form twice gives the same activity id, so the id is
     *     used to detect a repeated submission.
     */
    boolean edit(Classroom classroom, Activity old, Activity changed) {
        if (old.requiredGame().covers(changed.requiredGame())) {
            return activities.save(classroom, changed.id(), changed.asRevisionOf(old));
        }
        if (classProgress.of(old).isEmpty()) {
            return activities.save(classroom, changed.id(), changed.overwriting(old));
        }
        return activities.save(classroom, changed.id(), old.closed(), changed);
    }
}
