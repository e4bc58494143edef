package dev.labarcade.engine;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One step of a game: either the start of the game or the reply to one command. A step holds what the game printed, the
 * random numbers that the game drew, and the resulting state.
 *
 * @param number the number of commands played so far, which is 0 at the start
 * @param input the command that caused this step, or null at the start
 */
public record Step(
        int number,
        @Nullable Input input,
        State<?> state,
        List<PrintedItem> printed,
        List<DiceDraw> draws,
        List<MidStepPicture> snapshots) {

    /** A command, together with the state of the game just before the command. */
    public record Input(State<?> before, Command command) {

        /** Returns the prompt followed by the command, as a terminal shows the line after the player has typed it. */
        public String echo() {
            return before.prompt() + command.text();
        }
    }

    /** Plays a command and returns the next step. The game must not have ended. */
    public Step then(Command command) {
        return state.apply(number + 1, command);
    }

    /** Returns everything that the game prints for this step, including the next prompt. */
    public String text() {
        return output() + state.prompt();
    }

    /** Returns everything that the game prints for this step, except the next prompt. */
    public String output() {
        return printed.stream().map(PrintedItem::text).collect(Collectors.joining());
    }
}
