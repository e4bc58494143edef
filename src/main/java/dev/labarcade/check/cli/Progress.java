package dev.labarcade.check.cli;

import java.io.PrintWriter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows what the checker is doing on one line of a terminal, which the report then takes over. */
final class Progress implements Consumer<String> {

    private final PrintWriter terminal;
    private int shown;

    private Progress(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Shows nothing where the output goes to a file or another program. */
    static Consumer<String> inATerminal(PrintWriter err) {
        return isTerminal(System.console()) ? new Progress(err) : doing -> {};
    }

    /** Java 22 to 24 have a console even without a terminal, and a method to ask that Java 17 lacks. */
    private static boolean isTerminal(java.io.@Nullable Console console) {
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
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
