package dev.labarcade.play.log;

import dev.labarcade.engine.Command;

/**
 * One entry of a run's log.
 *
 * @param command empty unless the entry is a command
 */
public record Entry(Kind kind, String command) {

    /** These names are stored, so they never change. */
    public enum Kind {
        COMMAND,
        UNDO,
        HINT
    }

    public static final Entry UNDO = new Entry(Kind.UNDO, "");
    public static final Entry HINT = new Entry(Kind.HINT, "");

    public static Entry of(Command command) {
        return new Entry(Kind.COMMAND, command.text());
    }
}
