package dev.labarcade.checker.cli;

import dev.labarcade.engine.text.TextUtils;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The streams that a command prints to, together with its progress display.
 *
 * @param progress receives a description of the current work, or an empty string to clear the display
 */
public record Terminal(PrintWriter out, PrintWriter err, Consumer<String> progress) {

    void print(String text) {
        progress.accept("");
        out.println(text);
    }

    /** Prints a message that is not part of the command's result, such as an error or a warning. */
    void printToStderr(String text) {
        progress.accept("");
        err.println(text);
    }

    /**
     * Joins lines with the system's line separator, and replaces control characters. The lines may quote a student's
     * code or output, which could otherwise send escape sequences to the reader's terminal.
     */
    static String joinSafely(List<String> lines) {
        return lines.stream().map(TextUtils::harmless).collect(Collectors.joining(System.lineSeparator()));
    }
}
