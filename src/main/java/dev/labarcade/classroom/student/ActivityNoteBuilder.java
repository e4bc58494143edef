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
        // At this point, we have found no open activity that asks the student to play this game. The note should
        // preferably be about an open activity, so look for one that asks the student to program the game.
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
     * Chooses which class activity to name on a game's page, since the teacher may have set the same game in several
     * activities. An open, unfinished activity is preferred.
     *
     * @param run the student's attempt at the game that the page is showing, if there is one
     */
    private static Optional<StudentActivity> bestToPlay(List<StudentActivity> toPlay, Optional<StoredRun> run) {
        // Prefer an open activity that is still unfinished, or that the student completed in this very attempt.
        return first(toPlay, each -> each.isOpen() && (!each.isDone() || each.hasAsResult(run)))
                // If there is no such activity, choose one that is open or whose result came from this attempt.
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
        // All these activities ask for the same game, but their assignments may differ, for example in the language.
        // Prefer the activity whose assignment equals the one in the page's URL. There may be none, if the student
        // followed an old link after the teacher edited the activity.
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
     * Returns a note that explains why the assignment on this page does not count towards an open activity (work that
     * the teacher has set). Returns null if none of the activities is open, because the student then expects no credit.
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
