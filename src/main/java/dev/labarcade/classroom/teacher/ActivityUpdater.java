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
     * Saves an edited activity. Returns false if {@link ActivityRepository#save} rejects the edit, for example because
     * the same form was sent before.
     *
     * @param changed a new activity built from the teacher's form. Its id identifies that form submission, so that a
     *     form sent twice is saved only once.
     */
    boolean edit(Classroom classroom, Activity old, Activity changed) {
        if (old.requiredGame().covers(changed.requiredGame())) {
            return activities.save(classroom, changed.id(), changed.asRevisionOf(old));
        }
        if (classProgress.of(old).isEmpty()) {
            return activities.save(classroom, changed.id(), changed.overwriting(old));
        }
        // The teacher has changed what students must do, but some students already have results for the old task. Close
        // the old activity so that it keeps those results, and save the edit as a new activity.
        return activities.save(classroom, changed.id(), old.closed(), changed);
    }
}
