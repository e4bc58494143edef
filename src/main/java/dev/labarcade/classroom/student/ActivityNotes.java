package dev.labarcade.classroom.student;

import dev.labarcade.classroom.results.Result;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.study.assignment.OwnTask;
import dev.labarcade.study.assignment.Starter;
import dev.labarcade.study.assignment.WritingTask;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Tells a student which activity a page belongs to, and whether their work there counts. */
@Component
class ActivityNotes implements ActivityNote.Source, OwnTask.Source {

    private final Seats seats;
    private final OwnActivities ownActivities;

    ActivityNotes(Seats seats, OwnActivities ownActivities) {
        this.seats = seats;
        this.ownActivities = ownActivities;
    }

    @Override
    public Optional<ActivityNote> aboutGame(Device device, Setup setup, Optional<Head> run) {
        List<OwnActivity> all =
                seats.of(device).map(seat -> activitiesOf(seat, setup)).orElse(List.of());
        List<OwnActivity> played = all.stream()
                .filter(own -> own.activity().exercise().includes(own.seat().playerId(), setup))
                .toList();
        if (!played.isEmpty()) {
            OwnActivity own = first(played, each -> each.isOpen() && (!each.isDone() || isItsResult(each, run)))
                    .orElse(played.get(0));
            return Optional.of(whetherItCounts(own, run));
        }
        Predicate<OwnActivity> isToWriteThis = own -> own.asksFor(setup);
        return first(all, isToWriteThis.and(OwnActivity::isOpen))
                .or(() -> first(all, OwnActivity::isOpen))
                .or(() -> first(all, isToWriteThis))
                .map(own -> own.activity().isWritten()
                        ? own.note("Your task is to write it, so playing does not count.")
                        : own.warning("This is another game, so it does not count for that activity."));
    }

    private static ActivityNote whetherItCounts(OwnActivity own, Optional<Head> run) {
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
        return own.note("This game counts.");
    }

    private static boolean isItsResult(OwnActivity own, Optional<Head> run) {
        return run.isPresent() && own.result().map(Result::runId).equals(run.map(Head::id));
    }

    @Override
    public OwnTask ownTask(Device device, WritingTask asked, SiteAddress site) {
        Optional<Seat> seat = seats.of(device);
        List<OwnActivity> all =
                seat.map(own -> activitiesOf(own, asked.setup())).orElse(List.of());

        // An address may be older than the activity's requirements or its wording, so an exact match is only preferred.
        Predicate<OwnActivity> isToWriteThis = own -> own.asksFor(asked.setup());
        Optional<OwnActivity> meant =
                first(all, isToWriteThis.and(own -> own.task().equals(asked))).or(() -> first(all, isToWriteThis));
        if (meant.isPresent()) {
            OwnActivity own = meant.get();
            return new OwnTask(own.task(), own.command(site), standingOf(own));
        }

        Starter language = seat.map(own -> Starter.withEnding(own.fileEnding())).orElse(Starter.C);
        ActivityNote note = first(all, own -> own.isOpen() && own.activity().isWritten())
                .map(own -> own.warning(
                        "This page is about another form of the game, which does not count for that activity."))
                .or(() -> first(all, OwnActivity::isOpen)
                        .map(own ->
                                own.note("That activity is to play this game, so a program does not count for it.")))
                .orElse(null);
        return new OwnTask(asked, asked.checkCommand(language, site), note);
    }

    private static ActivityNote standingOf(OwnActivity own) {
        String standing =
                own.result().isPresent() ? (own.isDone() ? "" : "So far: ") + own.standing() + "." : "Not started.";
        if (!own.isOpen()) {
            return own.warning("This activity is closed, so nothing that you paste or send counts now. " + standing);
        }
        String due = own.activity().dueText();
        return own.note(due.isEmpty() ? standing : StringUtils.capitalize(due) + ". " + standing);
    }

    private List<OwnActivity> activitiesOf(Seat seat, Setup setup) {
        return ownActivities.of(seat).stream()
                .filter(own -> own.activity().setup().game().equals(setup.game()))
                .toList();
    }

    private static Optional<OwnActivity> first(List<OwnActivity> activities, Predicate<OwnActivity> isWanted) {
        return activities.stream().filter(isWanted).findFirst();
    }
}
