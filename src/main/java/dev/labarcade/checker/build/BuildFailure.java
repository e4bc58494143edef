package dev.labarcade.checker.build;

import java.util.List;
import java.util.stream.Collectors;

/** The program does not compile. */
public final class BuildFailure extends RuntimeException {
    private static final int LINES_OF_ERRORS = 12;

    private final String errors;

    BuildFailure(String message) {
        this(message, "");
    }

    private BuildFailure(String message, String errors) {
        super(message);
        this.errors = errors.lines().limit(LINES_OF_ERRORS).collect(Collectors.joining("\n"));
    }

    static BuildFailure of(String errors) {
        return new BuildFailure("It does not compile.", errors);
    }

    static BuildFailure withoutHeaders(List<String> headers, String errors) {
        return new BuildFailure(
                "It does not compile. It includes " + String.join(" and ", headers)
                        + ", which the checker did not find.",
                errors);
    }

    /** Returns the compiler's errors, which may quote the source. */
    public String errors() {
        return errors;
    }
}
