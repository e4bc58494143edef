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
    private final ClassProgress standings;

    ActivityChanges(Activities activities, ClassProgress standings) {
        this.activities = activities;
        this.standings = standings;
    }

    

    /** Another game becomes an activity of its own if the old one has results, which then stay with that. */
    boolean edit(Classroom classroom, Activity old, Activity changed) {
        if (old.exercise().covers(changed.exercise())) {
            return activities.save(classroom, changed.id(), changed.inPlaceOf(old));
        }
        if (standings.of(old).isEmpty()) {
            return activities.save(classroom, changed.id(), changed.overwriting(old));
        }
        return activities.save(classroom, changed.id(), old.closed(), changed);
    }
}
