package dev.labarcade.checker.build;

import dev.labarcade.engine.text.TextUtils;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Thrown when a student's program may be correct, but cannot be built on this computer. */
public final class CannotBuildException extends RuntimeException {
    private final boolean affectsEveryProgram;

    private CannotBuildException(String message, boolean affectsEveryProgram) {
        super(message);
        this.affectsEveryProgram = affectsEveryProgram;
    }

    static CannotBuildException withoutTool(String tool) {
        return new CannotBuildException(
                "Building it needs " + tool
                        + " on the path. Install that, or build the program yourself and put its command after --.",
                true);
    }

    static CannotBuildException inSupportCode(String errors) {
        return new CannotBuildException(
                "The checker's own support code does not compile here, which is not the program's fault."
                        + " Build the program yourself and put its command after --." + quoteFirstError(errors),
                true);
    }

    static CannotBuildException timedOut() {
        return new CannotBuildException(
                "The compiler ran out of time. If this computer is busy, try again later.", false);
    }

    public static CannotBuildException withoutLibrary(String name) {
        return new CannotBuildException(
                "It needs " + TextUtils.excerpt(name) + ", which is not installed here.", false);
    }

    static CannotBuildException withoutHeaders(List<String> headers, String errors) {
        return new CannotBuildException(
                "It does not compile, perhaps only because it includes " + String.join(" and ", headers)
                        + (headers.size() == 1 ? ", which is" : ", which are") + " not installed here."
                        + quoteFirstError(errors),
                false);
    }

    /**
     * Returns a sentence that quotes the compiler's first error. That is not always the first line of the compiler's
     * output, which often only names the file or the function.
     */
    private static String quoteFirstError(String errors) {
        List<String> lines = errors.lines().toList();
        String first = lines.stream()
                .filter(line -> line.contains("error:") || line.contains("undefined reference"))
                .findFirst()
                .orElse(lines.isEmpty() ? "nothing" : lines.get(0));
        return " The compiler said: " + StringUtils.abbreviate(TextUtils.harmless(first), 200);
    }

    /**
     * Returns whether every program in the same language would fail too, for example because no compiler is installed.
     */
    public boolean affectsEveryProgram() {
        return affectsEveryProgram;
    }
}
