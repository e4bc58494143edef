package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.classroom.staff.StaffSessionRepository;
import dev.labarcade.classroom.staff.TeacherReturnPaths;
import dev.labarcade.study.replay.RunOwnerLookup;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Finds the student who played the run on a replay page. Only the teacher and helpers of that student's class may see
 * the student's name.
 */
@Component
class ReplayOwnerLookup implements RunOwnerLookup {

    private final StaffSessionRepository signIns;
    private final SeatRepository seats;
    private final ClassroomRepository classrooms;

    ReplayOwnerLookup(StaffSessionRepository signIns, SeatRepository seats, ClassroomRepository classrooms) {
        this.signIns = signIns;
        this.seats = seats;
        this.classrooms = classrooms;
    }

    @Override
    public Optional<Owner> of(String playerId, HttpServletRequest request) {
        Optional<StaffMember> member = StaffMember.signedIn(request, signIns);
        if (member.isEmpty()) {
            return Optional.empty();
        }
        Optional<Seat> seat = seats.ofPlayer(playerId);
        if (seat.isEmpty()) {
            return Optional.empty();
        }
        for (Classroom classroom : classrooms.of(member.get().id())) {
            if (classroom.code().equals(seat.get().classCode())) {
                return Optional.of(ownerOf(seat.get(), classroom.teacherPath(), request));
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the student's name for a replay page, with links to the student's page and back to the class. The links
     * keep the activity and sort order that the teacher had chosen. These two choices come from the Referer header,
     * because the replay page's own URL may be shared and should not include them.
     */
    private static Owner ownerOf(Seat seat, String classPath, HttpServletRequest request) {
        String from = TeacherReturnPaths.cameFrom(request)
                .filter(page -> page.startsWith(classPath))
                .orElse(classPath);
        String query = from.contains("?") ? from.substring(from.indexOf('?')) : "";
        boolean isFromGrid = from.equals(classPath + "/activities" + query);
        String name = seat.alias() + (seat.label().isEmpty() ? "" : " (" + seat.label() + ")");
        return new Owner(name, seat.teacherPath() + query, isFromGrid ? from : classPath + query);
    }
}
