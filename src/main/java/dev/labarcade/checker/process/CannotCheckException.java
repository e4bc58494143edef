package dev.labarcade.checker.process;

/**
 * Thrown when the checker cannot do its job, for a reason other than an error in the student's program. The message
 * tells the user what to do.
 */
public final class CannotCheckException extends RuntimeException {

    public CannotCheckException(String message) {
        super(message);
    }
}
