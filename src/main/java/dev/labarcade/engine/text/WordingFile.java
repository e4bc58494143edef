package dev.labarcade.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/**
 * Reads and writes the files that hold the text of a game's messages. Each message is a line of the form {@code name =
 * text}, under a {@code #} comment that says when the message is printed.
 */
public final class WordingFile {

    private static final String CONTINUATION = "|";
    private static final String NOT_A_MESSAGE =
            "must be the name of a message, then = and its text. One more line of a message starts with " + CONTINUATION
                    + ".";

    private static final String INSTRUCTIONS = """
            # Change the text after each = sign, in any language. Keep the names. A text may do without a {value}, or be empty.
            # A line that starts with | is one more line of the message above it. A message that you leave out stays ours.
            """;

    /**
     * One message as it is written in the file.
     *
     * @param line the number of the line on which the message starts
     */
    public record Entry(int line, String key, String comment, String text) {}

    private WordingFile() {}

    /**
     * Parses a file that is expected to be valid.
     *
     * @throws BadInputException if a line is malformed
     */
    public static List<Entry> read(String file) {
        return read(file, (line, words) -> {
            throw new BadInputException(fault(line, words));
        });
    }

    /**
     * Parses a file, and skips any malformed lines.
     *
     * @param faults is called for each malformed line, with the line's number and a description of the problem
     */
    public static List<Entry> read(String file, BiConsumer<Integer, String> faults) {
        List<Entry> entries = new ArrayList<>();
        List<String> lines = file.lines()
                .map(line -> TextUtils.tidy(line.replace('\t', ' ')))
                .toList();
        String comment = "";
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            String[] sides = line.split("=", 2);
            if (line.chars().anyMatch(c -> Character.isISOControl(c) || c == '\uFFFD')) {
                faults.accept(number, "has a character that is not text. Save the file as plain text, in UTF-8.");
            } else if (line.startsWith("#")) {
                comment = line.substring(1).strip();
            } else if (line.startsWith(CONTINUATION) && !entries.isEmpty()) {
                Entry last = entries.remove(entries.size() - 1);
                String more = line.substring(1).replaceFirst("^ ", "");
                entries.add(new Entry(last.line, last.key, last.comment, last.text + "\n" + more));
            } else if (sides.length == 2) {
                entries.add(new Entry(
                        number, TextUtils.tidy(sides[0]).toLowerCase(Locale.ROOT), comment, TextUtils.tidy(sides[1])));
            } else if (!line.isEmpty()) {
                faults.accept(number, NOT_A_MESSAGE);
            }
        }
        return entries;
    }

    /** Returns an error message such as "Line 3 of the wording ...", with {@code words} in place of the dots. */
    public static String fault(int line, String words) {
        return "Line " + line + " of the wording " + words;
    }

    /** Returns the whole wording as a file for a teacher to edit, with instructions at the top. */
    public static String write(Wording wording) {
        StringBuilder file = new StringBuilder(INSTRUCTIONS);
        String comment = "";
        for (MessageTemplate message : wording.templates()) {
            if (!message.when().equals(comment)) {
                comment = message.when();
                file.append("\n# ").append(comment).append('\n');
            }
            file.append((message.key() + " = " + message.text().replace("\n", "\n" + CONTINUATION + " ")).strip())
                    .append('\n');
        }
        return file.toString();
    }
}
