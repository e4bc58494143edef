package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.system.RequestRefusedException;
import org.springframework.http.HttpStatus;

/**
 * A class that the signed-in member of staff may see, as its owner or as a helper. A controller method with a parameter
 * of this type is open to the owner and the helpers. A method with a plain {@link Classroom} parameter is open only to
 * the owner.
 */
record ViewableClassroom(Classroom classroom, boolean isOwner) {

    Classroom asOwner() {
        if (!isOwner) {
            throw new RequestRefusedException(
                            HttpStatus.FORBIDDEN, "You help with this class. Only its owner can do this.")
                    .withNextStep("See the class", classroom.teacherPath());
        }
        return classroom;
    }
}
