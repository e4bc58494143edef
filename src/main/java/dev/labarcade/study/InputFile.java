package dev.labarcade.study;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.BadInput;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a file of commands as people save it. */
final class InputFile {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private InputFile() {}

    /**
     * The commands of the file, without its blank lines.
     *
     * @throws BadInput if it is not text, has too many commands, or has a line that is no command
     */
    static List<Command> read(byte[] file) {
        List<Command> commands = new ArrayList<>();
        Iterator<String> lines = decode(file).lines().iterator();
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
        boolean utf16 = startsWith(file, 0xFF, 0xFE) || startsWith(file, 0xFE, 0xFF);
        boolean marked = utf16 || startsWith(file, 0xEF, 0xBB, 0xBF);
        return strictly(utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8, file)
                .or(() -> marked ? Optional.empty() : strictly(WINDOWS, file))
                .filter(text -> text.indexOf('\0') < 0)
                .orElseThrow(
                        () -> new BadInput(
                                "The encoding of the file cannot be read, or it has the control"
                                        + " character NUL. Save it as plain text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252."));
    }

    private static Optional<String> strictly(Charset charset, byte[] file) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(file)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    private static boolean startsWith(byte[] file, int... mark) {
        return file.length >= mark.length && IntStream.range(0, mark.length).allMatch(i -> (file[i] & 0xFF) == mark[i]);
    }
}
