package dev.labarcade.checker.build;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown when a student's program does not compile because of an error in the program. */
public final class CompileErrorException extends RuntimeException {
    private static final int MAX_ERROR_LINES = 12;

    private final String errors;

    CompileErrorException(String message) {
        this(message, "");
    }

    private CompileErrorException(String message, String errors) {
        super(message);
        this.errors = errors.lines().limit(MAX_ERROR_LINES).collect(Collectors.joining("\n"));
    }

    static CompileErrorException of(String errors) {
        return new CompileErrorException("It does not compile.", errors);
    }

    static CompileErrorException withoutHeaders(List<String> headers, String errors) {
        return new CompileErrorException(
                "It does not compile. It includes " + String.join(" and ", headers)
                        + ", which the checker did not find.",
                errors);
    }

    /** Returns the first lines of the compiler's errors, which may quote the student's source code. */
    public String errors() {
        return errors;
    }
}
