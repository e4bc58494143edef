package dev.labarcade.classroom.student;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.web.PlayerPanel;
import dev.labarcade.study.assignment.StarterFile;
import dev.labarcade.study.assignment.WritingTask;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Fills the panel for a student who has a seat. */
@Component
class SeatPanels implements PlayerPanel.Source {

    private final Players players;
    private final Seats seats;
    private final Classrooms classrooms;
    private final StudentActivities ownActivities;

    SeatPanels(Players players, Seats seats, Classrooms classrooms, StudentActivities ownActivities) {
        this.players = players;
        this.seats = seats;
        this.classrooms = classrooms;
        this.ownActivities = ownActivities;
    }

    @Override
    public Optional<PlayerPanel> panelFor(Device device, SiteAddress site) {
        return seats.of(device).flatMap(seat -> of(seat, device, site));
    }

    /** Empty if the class has just been deleted. */
    Optional<SeatPanel> of(Seat seat, Device device, SiteAddress site) {
        List<SeatPanel.Task> tasks =
                ownActivities.of(seat).stream().map(own -> taskOf(own, site)).toList();
        return classrooms
                .find(seat.classCode())
                .map(classroom -> new SeatPanel(
                        players.viewerOf(device),
                        seat.playerId(),
                        seat.codeVersion(),
                        seat.alias(),
                        classroom.name(),
                        seat.handIsUp(),
                        StarterFile.withEnding(seat.fileEnding()),
                        tasks));
    }

    private static SeatPanel.Task taskOf(StudentActivity own, SiteAddress site) {
        Activity activity = own.activity();
        WritingTask task = own.task();
        String name = activity.ownTitle().isEmpty() ? "" : activity.exercise().name(task.coursework());
        String details = Stream.of(name, activity.dueText())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        SeatPanel.Writing writing = null;
        if (activity.isWritten()) {
            boolean takesAnyLanguage = task.requirements().language() == null;
            writing = new SeatPanel.Writing(own.command(site), task.pastePath(), takesAnyLanguage);
        }
        return new SeatPanel.Task(
                task.setup().gameId(),
                activity.title(),
                details,
                own.path(),
                own.assignmentPath(),
                activity.instructions(),
                activity.isOpen(),
                own.standing(),
                own.isDone(),
                writing);
    }
}
