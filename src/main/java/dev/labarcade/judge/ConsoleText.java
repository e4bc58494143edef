package dev.labarcade.judge;

import java.util.regex.Pattern;

/** Undoes what copying from a console does to a program's output. */
final class ConsoleText {
    /** What a program shows when it clears the screen, or pauses, with another system's command. That breaks no rule. */
    private static final Pattern NO_SUCH_COMMAND = Pattern.compile(
            "\\b(?:(?:/bin/)?(?:ba|z)?sh: (?:line )?(?:\\d{1,9}: )?)?(cls|clear|pause|CLS|PAUSE): (?:command )?not found\\n|'(?:clear|cls)' is not recognized.{0,99}\\n.{0,99}batch file\\.\\n|TERM environment variable not set\\.\\n");

    private static final Pattern WHITE_SPACE = Pattern.compile("\\s");

    private ConsoleText() {}

    static String tidy(String pasted) {
        String lines = OutputReader.tidy(pasted).replace('\r', '\n').replace('\u00A0', ' ');
        return NO_SUCH_COMMAND.matcher(lines).replaceAll(String.valueOf(OutputReader.CLEAR));
    }

    /** Whether a line of ours that is wider than any in the paste is there all the same, in pieces. */
    static boolean hasWrapped(String paste, String ours) {
        int widest = paste.lines().mapToInt(String::length).max().orElse(0);
        String joined = WHITE_SPACE.matcher(paste).replaceAll("");
        String inLines = paste.replace(" ", "");
        return ours.lines()
                .filter(line -> line.stripTrailing().length() > widest)
                .map(line -> line.replace(" ", ""))
                .distinct()
                .anyMatch(line -> joined.contains(line) && !inLines.contains(line));
    }
}
