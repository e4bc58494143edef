package dev.labarcade.play.log;

import dev.labarcade.engine.Command;

/**
 * One entry of a run's log.
 *
 * @param command empty unless the entry is a command
 */
public record LogEntry(Kind kind, String command) {

    /** These names are stored, so they never change. */
    public enum Kind {
        COMMAND,
        UNDO,
        HINT
    }

    public static final LogEntry UNDO = new LogEntry(Kind.UNDO, "");
    public static final LogEntry HINT = new LogEntry(Kind.HINT, "");

    public static LogEntry of(Command command) {
        return new LogEntry(Kind.COMMAND, command.text());
    }
}
