package dev.labarcade.classroom.student;

import dev.labarcade.classroom.results.ActivityResult;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.assignment.StarterFile;
import dev.labarcade.study.assignment.StudentTask;
import dev.labarcade.study.assignment.WritingTask;
import dev.labarcade.system.web.SiteAddress;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Tells a student which activity a page belongs to, and whether their work there counts. */
@Component
class ActivityNotes implements ActivityNote.Source, StudentTask.Source {

    private final Seats seats;
    private final StudentActivities ownActivities;
    private final Clock clock;

    ActivityNotes(Seats seats, StudentActivities ownActivities, Clock clock) {
        this.seats = seats;
        this.ownActivities = ownActivities;
        this.clock = clock;
    }

    @Override
    public Optional<ActivityNote> aboutGame(Device device, Setup setup, Optional<StoredRun> run) {
        List<StudentActivity> all =
                seats.of(device).map(seat -> activitiesOf(seat, setup)).orElse(List.of());
        List<StudentActivity> played = all.stream()
                .filter(own -> own.activity().exercise().includes(own.seat().playerId(), setup))
                .toList();
        Predicate<StudentActivity> isToWriteThis = own -> own.asksFor(setup);
        Optional<StudentActivity> toPlay = first(
                        played, own -> own.isOpen() && (!own.isDone() || isItsResult(own, run)))
                .or(() -> first(played, own -> own.isOpen() || isItsResult(own, run)));
        // An open assignment on this game matters more than an activity to play it that has been closed.
        if (toPlay.isEmpty()
                && first(all, isToWriteThis.and(StudentActivity::isOpen)).isEmpty()) {
            toPlay = played.stream().findFirst();
        }
        if (toPlay.isPresent()) {
            return Optional.of(whetherItCounts(toPlay.get(), run));
        }
        return first(all, isToWriteThis.and(StudentActivity::isOpen))
                .or(() -> first(all, StudentActivity::isOpen))
                .or(() -> first(all, isToWriteThis))
                .map(own -> own.activity().isWritten()
                        ? own.note("Your task is to write it, so playing does not count.")
                        : own.warning("This is another game, so it does not count for that activity."));
    }

    private ActivityNote whetherItCounts(StudentActivity own, Optional<StoredRun> run) {
        if (own.isDone()) {
            String counted = isItsResult(own, run) ? "This game counted. " : "This game is only practice. ";
            return own.note(counted + own.standing() + ".");
        }
        if (!own.isOpen()) {
            return own.warning("This activity is closed, so this game does not count.");
        }
        if (run.isPresent() && run.get().fromReplay()) {
            return own.warning("This game does not count, because it was continued from a replay.");
        }
        if (run.isPresent() && run.get().isDone(own.activity().setup().game())) {
            return own.warning("This game does not count, because it was finished while the activity was not open.");
        }
        if (run.isPresent() && run.get().over()) {
            return own.note("You are not done yet. Play again, and that game counts.");
        }
        return own.note(
                own.activity().isLate(clock.instant()) ? "This game counts, but it is late." : "This game counts.");
    }

    private static boolean isItsResult(StudentActivity own, Optional<StoredRun> run) {
        return run.isPresent() && own.result().map(ActivityResult::runId).equals(run.map(StoredRun::id));
    }

    @Override
    public StudentTask ownTask(Device device, WritingTask asked, SiteAddress site) {
        Optional<Seat> seat = seats.of(device);
        List<StudentActivity> all =
                seat.map(own -> activitiesOf(own, asked.setup())).orElse(List.of());

        // An address may be older than the activity's requirements or its wording, so an exact match is only preferred.
        List<StudentActivity> fitting =
                all.stream().filter(own -> own.asksFor(asked.setup())).toList();
        if (!fitting.isEmpty()) {
            StudentActivity own =
                    first(fitting, each -> each.task().equals(asked)).orElse(fitting.get(0));
            List<StudentActivity> open =
                    fitting.stream().filter(StudentActivity::isOpen).toList();
            ActivityNote note = own.isOpen() || open.isEmpty()
                    ? standingOf(own)
                    : open.get(0)
                            .warning(
                                    "Your work now counts for this activity. The page below is about \"%s\", which is closed."
                                            .formatted(own.activity().title()));
            return new StudentTask(
                    own.task(), own.command(site), note, skippedByAll(open.isEmpty() ? List.of(own) : open));
        }

        StarterFile language =
                seat.map(own -> StarterFile.withEnding(own.fileEnding())).orElse(StarterFile.C);
        ActivityNote note = first(all, own -> own.isOpen() && own.activity().isWritten())
                .map(own -> own.warning(
                        "This page is about another form of the game, which does not count for that activity."))
                .or(() -> first(all, StudentActivity::isOpen)
                        .map(own ->
                                own.note("That activity is to play this game, so a program does not count for it.")))
                .orElse(null);
        return new StudentTask(
                asked,
                asked.checkCommand(language, site),
                note,
                asked.requirements().skipped());
    }

    private static Set<String> skippedByAll(List<StudentActivity> activities) {
        Set<String> skipped =
                new HashSet<>(activities.get(0).task().requirements().skipped());
        for (StudentActivity own : activities) {
            skipped.retainAll(own.task().requirements().skipped());
        }
        return skipped;
    }

    private static ActivityNote standingOf(StudentActivity own) {
        String standing =
                own.result().isPresent() ? (own.isDone() ? "" : "So far: ") + own.standing() + "." : "Not started.";
        if (!own.isOpen()) {
            return own.warning("This activity is closed, so nothing that you paste or send counts now. " + standing);
        }
        String due = own.activity().dueText();
        return own.note(due.isEmpty() ? standing : StringUtils.capitalize(due) + ". " + standing);
    }

    private List<StudentActivity> activitiesOf(Seat seat, Setup setup) {
        return ownActivities.of(seat).stream()
                .filter(own -> own.activity().setup().game().equals(setup.game()))
                .toList();
    }

    private static Optional<StudentActivity> first(
            List<StudentActivity> activities, Predicate<StudentActivity> isWanted) {
        return activities.stream().filter(isWanted).findFirst();
    }
}
