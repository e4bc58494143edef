package dev.labarcade.check.build;

/** The program does not compile. The message has the compiler's first errors. */
public final class BuildFailure extends RuntimeException {

    BuildFailure(String message) {
        super(message);
    }
}
