package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.ClassProgress;
import dev.labarcade.classroom.seat.Classroom;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * What setting or editing an activity does to the class's list. No result is ever lost by it. Each method returns whether
 * the change was {@link Activities#save saved}. The new activity's id, which comes from its form, identifies that form.
 */
@Service
class ActivityChanges {

    private final Activities activities;
    private final ClassProgress classProgress;

    ActivityChanges(Activities activities, ClassProgress classProgress) {
        this.activities = activities;
        this.classProgress = classProgress;
    }

    

    /** Another game becomes an activity of its own if the old one has results, which then stay with that. */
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
