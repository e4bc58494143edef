package dev.labarcade.checker.build;

import dev.labarcade.engine.text.Text;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The program may be right, but it cannot be built on this computer. */
public final class CannotBuild extends RuntimeException {
    private final boolean affectsEveryProgram;

    private CannotBuild(String message, boolean affectsEveryProgram) {
        super(message);
        this.affectsEveryProgram = affectsEveryProgram;
    }

    static CannotBuild withoutTool(String what) {
        return new CannotBuild(
                "Building it needs " + what
                        + " on the path. Install that, or build the program yourself and put its command after --.",
                true);
    }

    static CannotBuild withOurOwnCode(String errors) {
        return new CannotBuild(
                "The checker's own support code does not compile here, which is not the program's fault."
                        + " Build the program yourself and put its command after --." + firstOf(errors),
                true);
    }

    static CannotBuild inTime() {
        return new CannotBuild("The compiler ran out of time. If this computer is busy, try again later.", false);
    }

    public static CannotBuild withoutLibrary(String name) {
        return new CannotBuild("It needs " + Text.excerpt(name) + ", which is not installed here.", false);
    }

    static CannotBuild withoutHeaders(List<String> headers, String errors) {
        return new CannotBuild(
                "It does not compile, perhaps only because it includes " + String.join(" and ", headers)
                        + (headers.size() == 1 ? ", which is" : ", which are") + " not installed here."
                        + firstOf(errors),
                false);
    }

    /** Quotes the first error. A compiler's first line often only names the file or the function. */
    private static String firstOf(String errors) {
        List<String> lines = errors.lines().toList();
        String first = lines.stream()
                .filter(line -> line.contains("error:") || line.contains("undefined reference"))
                .findFirst()
                .orElse(lines.isEmpty() ? "nothing" : lines.get(0));
        return " The compiler said: " + StringUtils.abbreviate(Text.harmless(first), 200);
    }

    /** Returns whether the checker can build no program at all in this language. */
    public boolean affectsEveryProgram() {
        return affectsEveryProgram;
    }
}
