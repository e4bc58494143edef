package dev.labarcade.classroom.student;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.Exercise;
import dev.labarcade.classroom.results.Result;
import dev.labarcade.classroom.results.ResultTable;
import dev.labarcade.classroom.results.Standings;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.Heads;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.web.Panel;
import dev.labarcade.study.assignment.CheckerCommand;
import dev.labarcade.study.assignment.Starter;
import dev.labarcade.system.web.SiteAddress;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Fills the panel for a student who has a seat. */
@Component
class SeatPanels implements Panel.Source {

    private final Players players;
    private final Heads heads;
    private final Seats seats;
    private final Classrooms classrooms;
    private final Activities activities;
    private final Standings standings;
    private final Games games;

    SeatPanels(
            Players players,
            Heads heads,
            Seats seats,
            Classrooms classrooms,
            Activities activities,
            Standings standings,
            Games games) {
        this.players = players;
        this.heads = heads;
        this.seats = seats;
        this.classrooms = classrooms;
        this.activities = activities;
        this.standings = standings;
        this.games = games;
    }

    @Override
    public Optional<Panel> panelFor(Device device, SiteAddress site) {
        return seats.of(device).flatMap(seat -> of(seat, device, site));
    }

    /** Empty if the class has just been deleted. */
    Optional<SeatPanel> of(Seat seat, Device device, SiteAddress site) {
        ResultTable results = standings.of(seat);
        List<SeatPanel.Task> tasks = activities.of(seat.classCode()).stream()
                .filter(activity -> activity.status() != Activity.Status.PLANNED)
                .sorted(Comparator.comparing(Activity::isOpen)
                        .thenComparing(Activity::setAt)
                        .reversed())
                .map(activity -> taskOf(activity, results.of(activity, seat), seat, site))
                .toList();
        return classrooms
                .find(seat.classCode())
                .map(classroom -> new SeatPanel(
                        players.viewerOf(device),
                        seat.playerId(),
                        seat.codeVersion(),
                        seat.alias(),
                        classroom.name(),
                        seat.handIsUp(),
                        Starter.withEnding(seat.fileEnding()),
                        site,
                        tasks));
    }

    private SeatPanel.Task taskOf(Activity activity, Optional<Result> result, Seat seat, SiteAddress site) {
        Exercise exercise = activity.exercise();
        Setup setup = exercise.setupFor(seat.playerId());
        Coursework coursework = games.courseworkOf(setup.gameId());
        String query = PlayPaths.query(coursework.extras(setup), setup.wording());
        String details = Stream.of(activity.ownTitle().isEmpty() ? "" : exercise.name(coursework), activity.dueText())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        String command = CheckerCommand.of(coursework, setup, Starter.withEnding(seat.fileEnding()), site) + " --send "
                + site.url() + seat.reportPath();
        return new SeatPanel.Task(
                setup.gameId(),
                activity.title(),
                details,
                activity.isWritten() ? "/learn/" + setup.gameId() + query : playPath(setup, result),
                activity.instructions(),
                activity.isOpen(),
                result.map(own -> own.brief(activity)).orElse(""),
                result.filter(Result::isDone).isPresent(),
                activity.isWritten()
                        ? new SeatPanel.Writing(setup.options().query(), command, "/check/" + setup.gameId() + query)
                        : null);
    }

    /** A run that was begun before the wording was mended goes on in its own words. */
    private String playPath(Setup setup, Optional<Result> result) {
        return result.filter(own -> !own.isDone())
                .map(Result::runId)
                .flatMap(heads::find)
                .filter(run ->
                        !run.over() && !run.wording().equals(setup.wording().id()))
                .map(Head::path)
                .orElseGet(() -> PlayPaths.of(setup));
    }
}
