package dev.labarcade.judge;

import dev.labarcade.engine.text.Text;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts into words how a program's text differs from ours, where both say the same thing. */
final class TextDifference {

    private static final int CONTEXT = 24;

    private static final String SPACES_AT_THE_END = "(?m)(?<! ) ++$";
    private static final int MAX_IN_A_ROW = 4;
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    private TextDifference() {}

    /**
     * The first difference, in words that follow "After n, ".
     *
     * @param isPasted whether spaces at the ends of lines may have been lost, and other text may follow the last step
     */
    static Optional<String> between(String ours, String theirs, boolean isPasted, boolean isLast) {
        String expected = isPasted ? ours.replaceAll(SPACES_AT_THE_END, "") : ours;
        String plain = theirs.replace(String.valueOf(OutputReader.CLEAR), "");
        String got = isPasted ? plain.replaceAll(SPACES_AT_THE_END, "") : plain;
        // An empty line at the start of a step stands for clearing the screen, so really clearing it will do.
        boolean clears = plain.length() < theirs.length() && expected.startsWith("\n") && !got.startsWith("\n");
        got = clears ? "\n" + got : got;
        int at = Arrays.mismatch(expected.toCharArray(), got.toCharArray());
        boolean isCutOff = isPasted && isLast && at >= expected.stripTrailing().length();
        return at < 0 || isCutOff ? Optional.empty() : Optional.of(describe(expected, got, at));
    }

    private static String describe(String ours, String theirs, int at) {
        String place = placeOf(ours, at);
        String expected = ours.substring(at);
        String got = theirs.substring(at);
        for (int count = 1; count <= MAX_IN_A_ROW; count++) {
            if (goesOnAs(expected, count, got)) {
                return "the program leaves out " + nameOf(expected.substring(0, count)) + place + ".";
            }
            if (goesOnAs(got, count, expected)) {
                return "the program prints " + nameOf(got.substring(0, count)) + " too many" + place + ".";
            }
        }
        return "the program prints " + quote(got) + place + ". It should print " + quote(expected) + ".";
    }

    /** Whether a text, without its first few characters, has the same rest of the line as another. */
    private static boolean goesOnAs(String text, int skipped, String other) {
        return text.length() >= skipped
                && (skipped == 1 || !text.substring(0, skipped).contains("\n"))
                && firstLine(text.substring(skipped)).equals(firstLine(other));
    }

    private static String firstLine(String text) {
        int end = text.indexOf('\n');
        return end < 0 ? text : text.substring(0, end + 1);
    }

    /** Locates a difference by the words before it, or in a drawing by its line and column. */
    private static String placeOf(String ours, int at) {
        String line = ours.substring(ours.lastIndexOf('\n', at - 1) + 1, at);
        if (WORD.matcher(line).find()) {
            return " after \"" + line.substring(Math.max(0, line.length() - CONTEXT)) + "\"";
        }
        return " in line " + ours.substring(0, at).split("\n", -1).length + " of this step, column "
                + (line.length() + 1);
    }

    private static String quote(String text) {
        if (text.isEmpty()) {
            return "nothing";
        }
        return text.startsWith("\n")
                ? nameOf('\n')
                : "\"" + Text.excerpt(text.lines().findFirst().orElse("")) + "\"";
    }

    private static String nameOf(String text) {
        if (text.length() == 1) {
            return nameOf(text.charAt(0));
        }
        return text.matches(" +") ? text.length() + " spaces" : "\"" + Text.excerpt(text) + "\"";
    }

    private static String nameOf(char character) {
        return switch (character) {
            case ' ' -> "a space";
            case '\n' -> "a line break";
            case '\t' -> "a tab";
            default ->
                character > ' ' && character <= '~'
                        ? "a \"" + character + "\""
                        : "a character U+" + HexFormat.of().withUpperCase().toHexDigits(character);
        };
    }
}
