package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.ClassProgress;
import dev.labarcade.classroom.seat.Classroom;
import org.springframework.stereotype.Service;

/** Applies a teacher's edit to an activity without losing any student's result. */
@Service
class ActivityChanges {

    private final Activities activities;
    private final ClassProgress classProgress;

    ActivityChanges(Activities activities, ClassProgress classProgress) {
        this.activities = activities;
        this.classProgress = classProgress;
    }

    /**
     * Saves an edit, and returns whether it was {@link Activities#save saved}. If the edit asks for different work and
     * the old activity has results, the old activity is closed and keeps them, and the edit becomes a new activity.
     *
     * @param changed the edited activity; its id is derived from the form, and so also identifies the form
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
