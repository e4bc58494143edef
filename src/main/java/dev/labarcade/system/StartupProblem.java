package dev.labarcade.system;

import org.springframework.boot.SpringBootExceptionReporter;

/** A reason not to start that the person deploying can fix. The message is one line, and says what to do. */
public final class StartupProblem extends RuntimeException {

    public StartupProblem(String message) {
        super(message);
    }

    /** Prints that line in place of a stack trace. */
    static final class Reporter implements SpringBootExceptionReporter {

        @Override
        public boolean reportException(Throwable failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof StartupProblem) {
                    System.err.println("Lab Arcade cannot start: " + cause.getMessage());
                    return true;
                }
            }
            return false;
        }
    }
}
