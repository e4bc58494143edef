package dev.labarcade.study.replay;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.TextFiles;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads a file of commands as people save it. */
final class CommandFile {

    private CommandFile() {}

    /**
     * The commands of the file, without its blank lines.
     *
     * @throws BadInput if it is not text, has too many commands, or has a line that is no command
     */
    static List<Command> read(byte[] file) {
        return read(decode(file));
    }

    static List<Command> read(String text) {
        List<Command> commands = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            try {
                Command.parse(lines.next()).ifPresent(commands::add);
            } catch (BadInput bad) {
                throw new BadInput("Line " + number + ": " + bad.getMessage());
            }
            if (commands.size() > Run.MAX_COMMANDS) {
                throw new BadInput("A transcript takes at most 10,000 lines, not counting blank ones.");
            }
        }
        return commands;
    }

    private static String decode(byte[] file) {
        return TextFiles.decode(file)
                .filter(text -> text.indexOf('\0') < 0)
                .orElseThrow(
                        () -> new BadInput(
                                "The encoding of the file cannot be read, or it has the control"
                                        + " character NUL. Save it as plain text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252."));
    }
}
