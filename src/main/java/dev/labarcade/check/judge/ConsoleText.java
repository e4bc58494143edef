package dev.labarcade.check.judge;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows what consoles, shells and editors add to a program's output. */
final class ConsoleText {
    /** What a shell says when a program clears the screen or pauses in another system's way. */
    private static final Pattern NO_SUCH_COMMAND = Pattern.compile(
            "(?m)\\b(?:(?:/bin/)?(?:ba|z)?sh: (?:line )?(?:\\d+: )?)?(cls|clear|pause|CLS|PAUSE): (?:command )?not found\\n|'(?:clear|cls)' is not recognized.*\\n.*batch file\\.\\n|TERM environment variable not set\\.\\n");

    /** Dev-C++ rules off its last words with a line, which would pass for a game's art. */
    private static final Pattern RULED_FOOTER = Pattern.compile("(?m)^-++\\n(?=Process exited )");

    private static final Pattern CRASH = Pattern.compile(
            "(?i)segmentation fault|core dumped|floating point exception|bus error|stack smashing|\\baborted\\b|abort trap|terminate called|Traceback \\(most recent|Exception in thread|unhandled exception|(?:exit(?:ed with)? code|return(?:ed| value)) -?[1-9]");

    /** A shell's prompt, or an editor's word that a program has started or ended. */
    private static final Pattern SHELL = Pattern.compile(
            "(?m)^(?:\\S{0,99} ){0,3}\\S{0,200}(?:[$%#] |[$%#]$|> ?\\S)|^Process (?:finished|exited|returned)|^(?:[A-Z]:\\\\|\"?/\\w+/)");

    private ConsoleText() {}

    static String tidy(String pasted) {
        String lines = OutputReader.tidy(pasted).replace('\r', '\n').replace('\u00A0', ' ');
        return RULED_FOOTER
                .matcher(NO_SUCH_COMMAND.matcher(lines).replaceAll(String.valueOf(OutputReader.CLEAR)))
                .replaceAll("");
    }

    /** The line that tells of a crash, if there is one. */
    static Optional<String> crashIn(String text) {
        return text.lines()
                .filter(line -> CRASH.matcher(line).find())
                .findFirst()
                .map(line -> Text.excerpt(line.strip()));
    }

    /** Where the first line of a shell or a crash starts, or else the text's length. */
    static int endOfProgram(String text) {
        return Stream.of(SHELL, CRASH)
                .flatMap(pattern -> pattern.matcher(text).results().limit(1))
                .mapToInt(found -> text.lastIndexOf('\n', found.start()) + 1)
                .min()
                .orElse(text.length());
    }

    /** Whether a line of ours that is wider than any in the paste is there all the same, in pieces. */
    static boolean hasWrapped(String paste, String ours) {
        int widest = paste.lines().mapToInt(String::length).max().orElse(0);
        String joined = paste.replaceAll("\\s", "");
        List<String> lines =
                paste.lines().map(line -> line.replaceAll("\\s", "")).toList();
        return ours.lines()
                .filter(line -> line.stripTrailing().length() > widest)
                .map(line -> line.replaceAll("\\s", ""))
                .distinct()
                .anyMatch(line -> joined.contains(line) && lines.stream().noneMatch(whole -> whole.contains(line)));
    }
}
