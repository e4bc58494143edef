package dev.labarcade.play;

import dev.labarcade.engine.Command;

/**
 * One entry of the move log.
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

    static final Entry UNDO = new Entry(Kind.UNDO, "");
    static final Entry HINT = new Entry(Kind.HINT, "");

    /** How many commands stand in a log with these counts: each undo is an entry itself, and cancels another. */
    static int commandsStanding(int entries, int undos, int hints) {
        return entries - hints - 2 * undos;
    }

    public static Entry of(Command command) {
        return new Entry(Kind.COMMAND, command.text());
    }
}
