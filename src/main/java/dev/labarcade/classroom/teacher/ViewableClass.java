package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.system.Refusal;
import org.springframework.http.HttpStatus;

/**
 * A class that the signed-in member of staff may see, as its owner or as a helper. A controller method takes this type
 * to admit both. A method that takes a plain {@link Classroom} admits only the owner.
 */
record ViewableClass(Classroom classroom, boolean isOwner) {

    Classroom asOwner() {
        if (!isOwner) {
            throw new Refusal(HttpStatus.FORBIDDEN, "You help with this class. Only its owner can do this.")
                    .withNextStep("See the class", classroom.teacherPath());
        }
        return classroom;
    }
}
