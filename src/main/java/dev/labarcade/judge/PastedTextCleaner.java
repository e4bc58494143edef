package dev.labarcade.judge;

import dev.labarcade.engine.Command;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Cleans up text that a student has copied from a console. */
final class PastedTextCleaner {
    /**
     * Matches a shell's "command not found" error for a command that clears the screen or pauses. For example, the
     * error appears when a program runs the Windows command {@code cls} on Linux. The error breaks none of the game's
     * rules, so it is removed from pasted output.
     */
    private static final Pattern NO_SUCH_COMMAND = Pattern.compile(
            "\\b(?:(?:/bin/)?(?:ba|z)?sh: (?:line )?(?:\\d{1,9}: )?)?(cls|clear|pause|CLS|PAUSE): (?:command )?not found\\n|'(?:clear|cls)' is not recognized.{0,99}\\n.{0,99}batch file\\.\\n|TERM environment variable not set\\.\\n");

    private static final Pattern WHITE_SPACE = Pattern.compile("\\s");
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}&&[^\\t]]");
    private static final Pattern TOO_LONG = Pattern.compile("(?s)^(.{" + Command.MAX_LENGTH + "}).+");

    private PastedTextCleaner() {}

    /** Makes pasted lines acceptable as game commands, by shortening long lines and replacing control characters. */
    static List<String> playable(List<String> lines) {
        return lines.stream()
                .map(line -> CONTROL_CHARACTER.matcher(line).replaceAll("?"))
                .map(line -> Normalizer.normalize(line, Normalizer.Form.NFC))
                .map(line -> TOO_LONG.matcher(line).replaceFirst("$1"))
                .toList();
    }

    /**
     * Cleans up pasted text. Converts line endings to Unix style and non-breaking spaces to plain spaces. Removes
     * colour codes and harmless shell errors, such as "cls: command not found".
     */
    static String tidy(String pasted) {
        String lines = OutputReader.tidy(pasted).replace('\r', '\n').replace('\u00A0', ' ');
        return NO_SUCH_COMMAND.matcher(lines).replaceAll(String.valueOf(OutputReader.CLEAR));
    }

    /**
     * Returns whether the console has wrapped long lines. Wrapping is assumed if an expected line is split over several
     * lines of the paste, and is longer than every line of the paste.
     */
    static boolean hasWrapped(String paste, String expected) {
        int widest = paste.lines().mapToInt(String::length).max().orElse(0);
        String joined = WHITE_SPACE.matcher(paste).replaceAll("");
        String inLines = paste.replace(" ", "");
        return expected.lines()
                .filter(line -> line.stripTrailing().length() > widest)
                .map(line -> line.replace(" ", ""))
                .distinct()
                .anyMatch(line -> joined.contains(line) && !inLines.contains(line));
    }
}
