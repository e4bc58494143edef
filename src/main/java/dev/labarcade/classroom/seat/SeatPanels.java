package dev.labarcade.classroom.seat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.web.Panel;
import dev.labarcade.study.assignment.CheckerCommand;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Fills the panel for a student who has a seat. */
@Component
class SeatPanels implements Panel.Source {

    static final String TEMPLATE = "classroom/panel";

    private final Players players;
    private final Seats seats;
    private final Classrooms classrooms;
    private final Activities activities;
    private final Games games;

    SeatPanels(Players players, Seats seats, Classrooms classrooms, Activities activities, Games games) {
        this.players = players;
        this.seats = seats;
        this.classrooms = classrooms;
        this.activities = activities;
        this.games = games;
    }

    @Override
    public Optional<Panel> panelFor(Device device, SiteAddress site) {
        return seats.of(device).flatMap(seat -> of(seat, device, site)).map(panel -> new Panel(TEMPLATE, panel));
    }

    /** Empty if the class has just been deleted. */
    Optional<SeatPanel> of(Seat seat, Device device, SiteAddress site) {
        return classrooms
                .find(seat.classCode())
                .map(classroom -> new SeatPanel(
                        players.viewerOf(device),
                        seat.codeVersion(),
                        seat.alias(),
                        classroom.name(),
                        seat.handIsUp(),
                        activities
                                .of(classroom)
                                .map(activity -> taskOf(activity, seat, site))
                                .orElse(null)));
    }

    private SeatPanel.Task taskOf(Activity activity, Seat seat, SiteAddress site) {
        Setup setup = activity.setupFor(seat.playerId());
        Coursework coursework = games.courseworkOf(setup.gameId());
        List<String> options = activity.isWritten() ? coursework.extras(setup) : setup.changedOptions();
        String label = activity.verb() + " " + activity.title()
                + (options.isEmpty() ? "" : " (" + String.join(", ", options) + ")");
        return activity.isWritten()
                ? new SeatPanel.Task(
                        label,
                        PlayPaths.assignment(setup, options),
                        activity.instructions(),
                        CheckerCommand.of(coursework, setup, site) + " --send " + site.url() + seat.reportPath())
                : new SeatPanel.Task(label, PlayPaths.of(setup), activity.instructions(), null);
    }
}
