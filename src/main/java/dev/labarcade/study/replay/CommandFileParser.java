package dev.labarcade.study.replay;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextFileDecoder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Parses a text file that has one command on each line, in any of the encodings that editors commonly use. */
final class CommandFileParser {

    private CommandFileParser() {}

    /**
     * Returns the commands in the file, skipping blank lines.
     *
     * @throws BadInputException if the file is not text, has too many commands, or has a line that is not a valid
     *     command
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
            } catch (BadInputException bad) {
                throw new BadInputException("Line " + number + ": " + bad.getMessage());
            }
            if (commands.size() > Run.MAX_COMMANDS) {
                throw new BadInputException("A transcript takes at most 10,000 lines, not counting blank ones.");
            }
        }
        return commands;
    }

    private static String decode(byte[] file) {
        String text = TextFileDecoder.decode(file).orElse(null);
        if (text == null || text.contains("\0")) {
            throw new BadInputException("The encoding of the file cannot be read, or it has the control character NUL."
                    + " Save it as plain text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.");
        }
        return text;
    }
}
