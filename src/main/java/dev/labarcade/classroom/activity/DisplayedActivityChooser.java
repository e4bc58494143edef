package dev.labarcade.classroom.activity;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses which of a class's activities a page shows. Each method expects the activities to be listed oldest first. */
public final class DisplayedActivityChooser {

    private DisplayedActivityChooser() {}

    /**
     * Returns the open activities followed by the closed ones, each group newest first. Activities that have not been
     * opened yet are hidden from students.
     */
    public static List<Activity> shownToStudents(List<Activity> activities) {
        return activities.stream()
                .filter(activity -> activity.status() != Activity.Status.PLANNED)
                .sorted(Comparator.comparing(Activity::isOpen)
                        .thenComparing(Activity::setAt)
                        .reversed())
                .toList();
    }

    /** Returns the newest open activity, or the newest closed activity if none is open. */
    public static Optional<Activity> current(List<Activity> activities) {
        return newest(activities, Activity.Status.OPEN).or(() -> newest(activities, Activity.Status.CLOSED));
    }

    private static Optional<Activity> newest(List<Activity> activities, Activity.Status status) {
        return activities.stream()
                .filter(activity -> activity.status() == status)
                .reduce((earlier, later) -> later);
    }
}
