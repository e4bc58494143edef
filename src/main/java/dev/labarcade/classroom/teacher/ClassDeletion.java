package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.Progress;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.play.run.Heads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Deletes a class a little at a time, so that others can play on meanwhile, and finishes what a crash has cut short. */
@Service
class ClassDeletion {

    private static final Logger log = LoggerFactory.getLogger(ClassDeletion.class);

    private final Classrooms classrooms;
    private final Progress progress;
    private final Heads heads;

    ClassDeletion(Classrooms classrooms, Progress progress, Heads heads) {
        this.classrooms = classrooms;
        this.progress = progress;
        this.heads = heads;
    }

    void delete(Classroom classroom) {
        classrooms.markDeleted(classroom);
        finishAll();
    }

    @Scheduled(fixedDelayString = "1m")
    void finishAll() {
        try {
            for (Classroom classroom : classrooms.halfDeleted()) {
                progress.seats(classroom).forEach(seat -> heads.delete(progress.runsOf(seat)));
                classrooms.delete(classroom);
            }
        } catch (DataAccessException e) {
            log.debug("Deleting a class goes on in a minute.", e);
        }
    }
}
