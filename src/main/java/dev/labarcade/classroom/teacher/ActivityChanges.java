package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.Standings;
import dev.labarcade.classroom.seat.Classroom;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** What setting or editing an activity does to the class's list. No result is ever lost by it. */
@Service
class ActivityChanges {

    private final Activities activities;
    private final Standings standings;

    ActivityChanges(Activities activities, Standings standings) {
        this.activities = activities;
        this.standings = standings;
    }

    /** Sets one and closes the last, unless it is that very one, perhaps in other words. */
    void replaceLast(Classroom classroom, Activity activity) {
        Optional<Activity> last = Activities.lastOpen(activities.of(classroom.code()));
        if (last.isEmpty()) {
            activities.save(classroom, activity);
        } else if (last.get().exercise().isSameGameAs(activity.exercise())
                && last.get().title().equals(activity.title())) {
            activities.save(classroom, activity.inPlaceOf(last.get()));
        } else {
            activities.save(classroom, closed(last.get()), activity);
        }
    }

    /** Another game becomes an activity of its own if the old one has results, which then stay with that. */
    void edit(Classroom classroom, Activity old, Activity changed) {
        if (old.exercise().isSameGameAs(changed.exercise())) {
            activities.save(classroom, changed.inPlaceOf(old));
        } else if (standings.of(old).size() == 0) {
            activities.save(classroom, changed.as(old.id(), old.status(), old.setAt()));
        } else {
            activities.save(classroom, closed(old), changed);
        }
    }

    private static Activity closed(Activity activity) {
        return activity.as(activity.id(), Activity.Status.CLOSED, activity.setAt());
    }
}
