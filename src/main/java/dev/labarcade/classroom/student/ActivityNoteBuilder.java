package dev.labarcade.classroom.student;

import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.study.assignment.StudentTask;
import dev.labarcade.system.web.SiteAddress;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Builds the note that tells a student which activity a page belongs to, and whether work on the page counts. */
@Component
class ActivityNoteBuilder implements ActivityNote.Source, StudentTask.Source {

    private final SeatRepository seats;
    private final StudentActivities studentActivities;
    private final Clock clock;

    ActivityNoteBuilder(SeatRepository seats, StudentActivities studentActivities, Clock clock) {
        this.seats = seats;
        this.studentActivities = studentActivities;
        this.clock = clock;
    }

    @Override
    public Optional<ActivityNote> aboutGame(Device device, Setup setup, Optional<StoredRun> run) {
        List<StudentActivity> all =
                seats.of(device).map(seat -> activitiesOf(seat, setup)).orElse(List.of());
        List<StudentActivity> toPlay =
                all.stream().filter(each -> each.isToPlay(setup)).toList();
        Optional<StudentActivity> playing = bestToPlay(toPlay, run);
        if (playing.isPresent()) {
            return Optional.of(whetherItCounts(playing.get(), run));
        }
        // Here, no open activity asks the student to play this game. Look for an open activity that asks them to
        // program it, before falling back to a closed activity.
        Optional<StudentActivity> writing = first(all, each -> each.isOpen() && each.isToWrite(setup));
        if (writing.isPresent()) {
            return writing.map(ActivityNoteBuilder::whyPlayingDoesNotCount);
        }
        if (!toPlay.isEmpty()) {
            return Optional.of(whetherItCounts(toPlay.get(0), run));
        }
        return first(all, StudentActivity::isOpen)
                .or(() -> first(all, each -> each.isToWrite(setup)))
                .map(ActivityNoteBuilder::whyPlayingDoesNotCount);
    }

    /**
     * Chooses the activity to name in the note on a game's page, in this order of preference.
     *
     * <ol>
     *   <li>An open activity that the student has not completed yet, or has completed with this run.
     *   <li>Any other open activity, or a closed activity that has recorded this run as the student's result.
     * </ol>
     */
    private static Optional<StudentActivity> bestToPlay(List<StudentActivity> toPlay, Optional<StoredRun> run) {
        return first(toPlay, each -> each.isOpen() && (!each.isDone() || each.hasAsResult(run)))
                .or(() -> first(toPlay, each -> each.isOpen() || each.hasAsResult(run)));
    }

    private static ActivityNote whyPlayingDoesNotCount(StudentActivity studentActivity) {
        return studentActivity.isWritten()
                ? studentActivity.note("Your task is to write it, so playing does not count.")
                : studentActivity.warning("This is another game, so it does not count for that activity.");
    }

    private ActivityNote whetherItCounts(StudentActivity studentActivity, Optional<StoredRun> run) {
        if (studentActivity.isDone()) {
            String counted = studentActivity.hasAsResult(run) ? "This game counted. " : "This game is only practice. ";
            return studentActivity.note(counted + studentActivity.standing() + ".");
        }
        if (!studentActivity.isOpen()) {
            return studentActivity.warning("This activity is closed, so this game does not count.");
        }
        if (run.isPresent() && run.get().fromReplay()) {
            return studentActivity.warning("This game does not count, because it was continued from a replay.");
        }
        if (run.isPresent()
                && run.get().isDone(studentActivity.activity().setup().game())) {
            return studentActivity.warning(
                    "This game does not count, because it was finished while the activity was not open.");
        }
        if (run.isPresent() && run.get().over()) {
            return studentActivity.note("You are not done yet. Play again, and that game counts.");
        }
        boolean isLate = studentActivity.activity().isLate(clock.instant());
        return studentActivity.note(isLate ? "This game counts, but it is late." : "This game counts.");
    }

    @Override
    public StudentTask taskFor(Device device, ProgrammingTask asked, SiteAddress site) {
        Optional<Seat> seat = seats.of(device);
        List<StudentActivity> all =
                seat.map(found -> activitiesOf(found, asked.setup())).orElse(List.of());
        List<StudentActivity> matching =
                all.stream().filter(each -> each.isToWrite(asked.setup())).toList();
        if (!matching.isEmpty()) {
            return taskOfActivity(matching, asked, site);
        }
        StarterLanguage language = seat.map(found -> StarterLanguage.withEnding(found.fileEnding()))
                .orElse(StarterLanguage.C);
        return new StudentTask(
                asked,
                asked.checkCommand(language, site),
                whyWritingDoesNotCount(all),
                asked.requirements().skipped());
    }

    private static StudentTask taskOfActivity(List<StudentActivity> matching, ProgrammingTask asked, SiteAddress site) {
        // Fall back to the first activity if none has exactly the task in the URL. That happens when the student
        // follows an old link after the teacher has edited the activity's requirements or messages.
        StudentActivity studentActivity =
                first(matching, each -> each.task().equals(asked)).orElse(matching.get(0));
        List<StudentActivity> open =
                matching.stream().filter(StudentActivity::isOpen).toList();
        ActivityNote note = standingOf(studentActivity);
        if (!studentActivity.isOpen() && !open.isEmpty()) {
            String title = studentActivity.activity().title();
            String text = "Your work now counts for this activity. The page below is about \"" + title
                    + "\", which is closed.";
            note = open.get(0).warning(text);
        }
        Set<String> skipped = skippedByAll(open.isEmpty() ? List.of(studentActivity) : open);
        return new StudentTask(studentActivity.task(), studentActivity.command(site), note, skipped);
    }

    /**
     * Returns a note that explains why the assignment on this page does not count towards any class activity. Returns
     * null if the class has no open activity for the game.
     */
    private static @Nullable ActivityNote whyWritingDoesNotCount(List<StudentActivity> activities) {
        Optional<StudentActivity> toWrite = first(activities, each -> each.isOpen() && each.isWritten());
        if (toWrite.isPresent()) {
            return toWrite.get()
                    .warning("This page is about another form of the game, which does not count for that activity.");
        }
        return first(activities, StudentActivity::isOpen)
                .map(toPlay -> toPlay.note("That activity is to play this game, so a program does not count for it."))
                .orElse(null);
    }

    private static Set<String> skippedByAll(List<StudentActivity> activities) {
        Set<String> skipped =
                new HashSet<>(activities.get(0).task().requirements().skipped());
        for (StudentActivity each : activities) {
            skipped.retainAll(each.task().requirements().skipped());
        }
        return skipped;
    }

    private static ActivityNote standingOf(StudentActivity studentActivity) {
        String standing = "Not started.";
        if (studentActivity.result().isPresent()) {
            standing = (studentActivity.isDone() ? "" : "So far: ") + studentActivity.standing() + ".";
        }
        if (!studentActivity.isOpen()) {
            return studentActivity.warning(
                    "This activity is closed, so nothing that you paste or send counts now. " + standing);
        }
        String due = studentActivity.activity().dueText();
        return studentActivity.note(due.isEmpty() ? standing : StringUtils.capitalize(due) + ". " + standing);
    }

    private List<StudentActivity> activitiesOf(Seat seat, Setup setup) {
        return studentActivities.of(seat).stream()
                .filter(each -> each.activity().setup().game().equals(setup.game()))
                .toList();
    }

    private static Optional<StudentActivity> first(
            List<StudentActivity> activities, Predicate<StudentActivity> isWanted) {
        return activities.stream().filter(isWanted).findFirst();
    }
}
