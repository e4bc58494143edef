package dev.labarcade.classroom.seat;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.run.PlayPaths;
import dev.labarcade.play.web.Panel;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Fills the panel on the menu and the play page, for a student who has a seat. */
@Component
class SeatPanels implements Panel.Source {

    static final String TEMPLATE = "classroom/panel";

    private final Players players;
    private final Seats seats;
    private final Classrooms classrooms;
    private final Activities activities;

    SeatPanels(Players players, Seats seats, Classrooms classrooms, Activities activities) {
        this.players = players;
        this.seats = seats;
        this.classrooms = classrooms;
        this.activities = activities;
    }

    @Override
    public Optional<Panel> panelFor(Device device) {
        return seats.of(device).flatMap(seat -> of(seat, device)).map(panel -> new Panel(TEMPLATE, panel));
    }

    /** Empty if the class has just been deleted. */
    Optional<SeatPanel> of(Seat seat, Device device) {
        return classrooms.find(seat.classCode()).map(classroom -> {
            Optional<Activity> activity = activities.of(classroom);
            return new SeatPanel(
                    players.viewerOf(device),
                    seat.codeVersion(),
                    seat.alias(),
                    classroom.name(),
                    seat.handIsUp(),
                    activity.map(Activity::title).orElse(null),
                    activity.map(set -> PlayPaths.of(set.setupFor(seat.playerId())))
                            .orElse(null));
        });
    }
}
