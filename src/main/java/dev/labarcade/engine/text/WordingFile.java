package dev.labarcade.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and writes messages as a file: {@code name = text} lines, each under a {@code #} comment. */
public final class WordingFile {

    private static final String MORE = "|";

    private static final String INSTRUCTIONS = """
            # Change the text after each = sign, in any language. Keep the names, and each {value} somewhere in its text.
            # A line that starts with | is one more line of the message above it. A message that you leave out stays ours.
            """;

    /**
     * One message as it was written.
     *
     * @param line the number of its first line
     */
    public record Entry(int line, String key, String comment, String text) {}

    private WordingFile() {}

    /**
     * The messages in a file.
     *
     * @throws BadInput if a line is neither a comment nor part of a message
     */
    public static List<Entry> read(String file) {
        List<Entry> entries = new ArrayList<>();
        List<String> lines =
                file.lines().map(line -> Text.tidy(line.replace('\t', ' '))).toList();
        String comment = "";
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (line.chars().anyMatch(c -> Character.isISOControl(c) || c == '\uFFFD')) {
                throw fault(number, "has a character that is not text. Save the file as plain text, in UTF-8.");
            } else if (line.startsWith("#")) {
                comment = line.substring(1).strip();
            } else if (line.startsWith(MORE) && !entries.isEmpty()) {
                Entry last = entries.remove(entries.size() - 1);
                String more = line.substring(1).replaceFirst("^ ", "");
                entries.add(new Entry(last.line, last.key, last.comment, last.text + "\n" + more));
            } else if (!line.isEmpty()) {
                entries.add(entry(number, comment, line));
            }
        }
        return entries;
    }

    private static Entry entry(int number, String comment, String line) {
        String[] sides = line.split("=", 2);
        if (sides.length < 2) {
            throw fault(
                    number,
                    "must be the name of a message, then = and its text. One more line of a message starts with " + MORE
                            + ".");
        }
        return new Entry(number, Text.tidy(sides[0]).toLowerCase(Locale.ROOT), comment, Text.tidy(sides[1]));
    }

    /** A refusal that names its line. The words follow "Line 3 of the wording". */
    public static BadInput fault(int line, String words) {
        return new BadInput("Line " + line + " of the wording " + words);
    }

    /** All of a wording, for a teacher to edit. */
    public static String write(Wording wording) {
        StringBuilder file = new StringBuilder(INSTRUCTIONS);
        String comment = "";
        for (Template message : wording.templates()) {
            if (!message.comment().equals(comment)) {
                comment = message.comment();
                file.append("\n# ").append(comment).append('\n');
            }
            file.append((message.key() + " = " + message.text().replace("\n", "\n" + MORE + " ")).strip())
                    .append('\n');
        }
        return file.toString();
    }
}
