package dev.labarcade.checker.process;

/** A reason why the checker cannot do its job, which is not the program's fault. The message says what to do. */
public final class CannotCheckException extends RuntimeException {

    public CannotCheckException(String message) {
        super(message);
    }
}
