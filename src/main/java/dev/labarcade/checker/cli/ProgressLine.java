package dev.labarcade.checker.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Consumer;

/** Shows what the checker is doing on one line of a terminal, which the report then takes over. */
final class ProgressLine implements Consumer<String> {

    private final PrintWriter terminal;
    private int shown;

    private ProgressLine(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Shows nothing where the output goes to a file or another program. */
    static Consumer<String> inATerminal(PrintWriter err) {
        return terminal().isPresent() ? new ProgressLine(err) : doing -> {};
    }

    static Optional<java.io.Console> terminal() {
        return Optional.ofNullable(System.console()).filter(ProgressLine::isTerminal);
    }

    /** Java 22 to 24 have a console even without a terminal, and a method to ask that Java 17 lacks. */
    private static boolean isTerminal(java.io.Console console) {
        try {
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Spaces rub out the last line, since not every terminal knows escape sequences. */
    @Override
    public void accept(String doing) {
        terminal.print("\r" + " ".repeat(shown) + "\r" + doing);
        terminal.flush();
        shown = doing.length();
    }
}
