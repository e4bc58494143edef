package dev.labarcade.checker.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Shows the checker's progress on a single terminal line, which is overwritten by each update and then by the report.
 */
final class ProgressLine implements Consumer<String> {

    private final PrintWriter terminal;
    private int shownLength;

    private ProgressLine(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Returns a progress display, which shows nothing if the checker's output goes to a file or a pipe. */
    static Consumer<String> create(PrintWriter err) {
        return console().isPresent() ? new ProgressLine(err) : activity -> {};
    }

    /** Returns the console, or an empty result if the checker is not attached to a terminal. */
    static Optional<java.io.Console> console() {
        return Optional.ofNullable(System.console()).filter(ProgressLine::isTerminal);
    }

    /**
     * Returns whether the console is a real terminal. Java 22 to 24 provide a {@code Console} even when output is
     * redirected, so {@code Console.isTerminal} must be asked. It is called by reflection, because Java 17 lacks that
     * method.
     */
    private static boolean isTerminal(java.io.Console console) {
        try {
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /**
     * Replaces the progress text. The old text is erased with spaces, because not every terminal supports escape
     * sequences.
     */
    @Override
    public void accept(String activity) {
        terminal.print("\r" + " ".repeat(shownLength) + "\r" + activity);
        terminal.flush();
        shownLength = activity.length();
    }
}
