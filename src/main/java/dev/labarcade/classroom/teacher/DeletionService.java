package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.play.log.StoredRunRepository;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/**
 * Deletes students and classes in small transactions, so that other players' moves are not held up. If the server
 * crashes partway through deleting a class, a scheduled task finishes the deletion.
 */
@Service
class DeletionService {

    private static final Logger log = LoggerFactory.getLogger(DeletionService.class);

    private final ClassroomRepository classrooms;
    private final SeatRepository seats;
    private final StoredRunRepository storedRuns;

    DeletionService(ClassroomRepository classrooms, SeatRepository seats, StoredRunRepository storedRuns) {
        this.classrooms = classrooms;
        this.seats = seats;
        this.storedRuns = storedRuns;
    }

    void delete(Seat seat) {
        storedRuns.delete(storedRuns.of(seat.playerId()));
        seats.remove(seat);
    }

    void delete(Classroom classroom) {
        classrooms.markDeleted(classroom);
        finishPendingDeletions();
    }

    @Scheduled(fixedDelayString = "1m")
    void finishPendingDeletions() {
        try {
            for (Classroom classroom : classrooms.pendingDeletion()) {
                seats.in(classroom).forEach(seat -> storedRuns.delete(storedRuns.of(seat.playerId())));
                classrooms.delete(classroom);
            }
        } catch (DataAccessException e) {
            log.warn("A class is not yet wholly deleted, and that goes on in a minute: {}", e.getMessage());
        }
    }
}
