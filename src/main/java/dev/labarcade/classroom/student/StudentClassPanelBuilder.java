package dev.labarcade.classroom.student;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.web.PlayerPageExtension;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Builds the panel that shows a student their class and its activities. */
@Component
class StudentClassPanelBuilder implements PlayerPageExtension.Source {

    private final PlayerRepository players;
    private final SeatRepository seats;
    private final ClassroomRepository classrooms;
    private final StudentActivities studentActivities;

    StudentClassPanelBuilder(
            PlayerRepository players,
            SeatRepository seats,
            ClassroomRepository classrooms,
            StudentActivities studentActivities) {
        this.players = players;
        this.seats = seats;
        this.classrooms = classrooms;
        this.studentActivities = studentActivities;
    }

    @Override
    public Optional<PlayerPageExtension> panelFor(Device device, SiteAddress site) {
        return seats.of(device).flatMap(seat -> of(seat, device, site));
    }

    /** Returns empty if the student's class has just been deleted. */
    Optional<StudentClassPanel> of(Seat seat, Device device, SiteAddress site) {
        List<StudentClassPanel.Task> tasks = studentActivities.of(seat).stream()
                .map(studentActivity -> taskOf(studentActivity, site))
                .toList();
        return classrooms
                .find(seat.classCode())
                .map(classroom -> new StudentClassPanel(
                        players.viewerOf(device),
                        seat.playerId(),
                        seat.codeVersion(),
                        seat.alias(),
                        classroom.name(),
                        seat.handIsUp(),
                        StarterLanguage.withEnding(seat.fileEnding()),
                        tasks));
    }

    private static StudentClassPanel.Task taskOf(StudentActivity studentActivity, SiteAddress site) {
        Activity activity = studentActivity.activity();
        ProgrammingTask task = studentActivity.task();
        String name =
                activity.ownTitle().isEmpty() ? "" : activity.requiredGame().name(task.coursework());
        String details = Stream.of(name, activity.dueText())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        StudentClassPanel.Writing writing = null;
        if (activity.isWritten()) {
            boolean takesAnyLanguage = task.requirements().language() == null;
            writing = new StudentClassPanel.Writing(studentActivity.command(site), task.pastePath(), takesAnyLanguage);
        }
        return new StudentClassPanel.Task(
                task.setup().gameId(),
                activity.title(),
                details,
                studentActivity.path(),
                studentActivity.assignmentPath(),
                activity.instructions(),
                activity.isOpen(),
                studentActivity.standing(),
                studentActivity.isDone(),
                writing);
    }
}
