package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.system.Refusal;
import org.springframework.http.HttpStatus;

/** A class, for its owner or a helper. A handler that takes a plain {@link Classroom} is for the owner alone. */
record ViewableClass(Classroom classroom, boolean isOwner) {

    Classroom asOwner() {
        if (!isOwner) {
            throw new Refusal(HttpStatus.FORBIDDEN, "You help with this class. Only its owner can do this.")
                    .withWayOn("See the class", classroom.teacherPath());
        }
        return classroom;
    }
}
