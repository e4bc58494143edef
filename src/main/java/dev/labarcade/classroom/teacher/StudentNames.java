package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.classroom.staff.SignIns;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.study.replay.RunOwners;
import dev.labarcade.system.Link;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Tells a class's teacher and helpers whose run a replay shows. */
@Component
class StudentNames implements RunOwners {

    private final SignIns signIns;
    private final Seats seats;
    private final Classrooms classrooms;

    StudentNames(SignIns signIns, Seats seats, Classrooms classrooms) {
        this.signIns = signIns;
        this.seats = seats;
        this.classrooms = classrooms;
    }

    @Override
    public Optional<Link> of(String playerId, HttpServletRequest request) {
        return StaffMember.signedIn(request, signIns)
                .flatMap(member -> seats.ofPlayer(playerId)
                        .filter(seat -> classrooms.of(member.id()).stream()
                                .anyMatch(own -> own.code().equals(seat.classCode()))))
                .map(seat -> new Link(
                        seat.alias() + (seat.label().isEmpty() ? "" : " (" + seat.label() + ")"), seat.teacherPath()));
    }
}
