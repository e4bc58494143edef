package dev.labarcade.check.build;

/** The program does not compile. */
public final class BuildFailure extends RuntimeException {
    private final String errors;

    BuildFailure(String message) {
        this(message, "");
    }

    BuildFailure(String message, String errors) {
        super(message);
        this.errors = errors;
    }

    /** Returns the compiler's errors, which may quote the source. */
    public String errors() {
        return errors;
    }
}
