package dev.labarcade.engine;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The opening or one command, with what it printed and drew, and the state that it led to.
 *
 * @param number 0 for the opening, and then the number of commands so far
 * @param input absent for the opening
 */
public record Step(
        int number,
        @Nullable Input input,
        State<?> state,
        List<PrintedItem> printed,
        List<DiceDraw> draws,
        List<Snapshot> snapshots) {

    /** A command, and the state in which it was given. */
    public record Input(State<?> before, Command command) {

        /** The line that a console shows once the command is typed. */
        public String echo() {
            return before.prompt() + command.text();
        }
    }

    /** The next step. The game must not have ended. */
    public Step then(Command command) {
        return state.apply(number + 1, command);
    }

    /** Returns all that a console prints for this step, including the next prompt. */
    public String text() {
        return output() + state.prompt();
    }

    /** All that a console prints for this step, up to the next prompt. */
    public String output() {
        return printed.stream().map(PrintedItem::text).collect(Collectors.joining());
    }
}
