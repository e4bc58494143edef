package dev.labarcade.play.log;

import dev.labarcade.engine.Command;

/**
 * One entry in a run's log: a command, an undo or a hint.
 *
 * @param command the text of the command, or an empty string for an undo or a hint
 */
public record LogEntry(Kind kind, String command) {

    /** The kind of an entry. The names of these constants are stored in the database, so they must never change. */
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
