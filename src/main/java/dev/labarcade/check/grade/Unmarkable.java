package dev.labarcade.check.grade;

/** Why a submission cannot be marked. The message goes into the student's row. */
final class Unmarkable extends RuntimeException {

    Unmarkable(String message) {
        super(message);
    }
}
