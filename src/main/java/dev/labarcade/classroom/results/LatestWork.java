package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a student last worked on, for display in the teacher's progress table. A finished game is described without its
 * score, because the table already shows the student's result. That result may come from another attempt, and two
 * different scores would be confusing.
 *
 * @param title the title of the activity, or of the game if the work belongs to no activity
 * @param path the page where the teacher can see the work
 */
public record LatestWork(String title, String detail, String path, Instant at) {

    /**
     * Describes a run as the student's latest work.
     *
     * @param activities the activities that the run may belong to, with the most likely first
     */
    static LatestWork ofRun(StoredRun run, List<Activity> activities, Games games) {
        boolean isDone = games.find(run.game()).filter(run::isDone).isPresent();
        return new LatestWork(
                activityOf(run, activities).map(LatestWork::titleOf).orElseGet(() -> run.title(games)),
                isDone ? "Finished" : run.progress(),
                PlayPaths.replay(run.id()),
                run.lastActivity());
    }

    static LatestWork ofReport(Seat seat, Activity activity, Instant sentAt) {
        return new LatestWork(
                titleOf(activity), "Checked their program", seat.teacherPath() + "#on-" + activity.id(), sentAt);
    }

    private static Optional<Activity> activityOf(StoredRun run, List<Activity> activities) {
        try {
            return activities.stream()
                    .filter(activity -> activity.requiredGame().includes(run))
                    .findFirst();
        } catch (BadInputException optionsNoLongerOffered) {
            return Optional.empty();
        }
    }

    private static String titleOf(Activity activity) {
        return activity.title() + (activity.isOpen() ? "" : " (closed)");
    }
}
