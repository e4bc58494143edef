package dev.labarcade.judge;

import dev.labarcade.engine.text.TextUtils;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** Describes, for a student, how the program's text differs from the expected text in spelling or spacing. */
final class TextDifference {

    private static final int QUOTED_CONTEXT = 24;

    private static final String SPACES_AT_THE_END = "(?m)(?<! ) ++$";
    private static final int MAX_IN_A_ROW = 4;
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    private TextDifference() {}

    /**
     * Describes the first difference between two texts, or returns empty if they match. The description is a clause
     * such as "the program leaves out a space ...". The caller turns the clause into a full sentence.
     *
     * @param isPasted whether the text was copied from a console. If so, spaces at the ends of lines are ignored.
     * @param isLast whether this is the game's last step. If so, anything copied after the expected text is ignored.
     */
    static Optional<String> between(String expectedText, String printedText, boolean isPasted, boolean isLast) {
        String expected = isPasted ? expectedText.replaceAll(SPACES_AT_THE_END, "") : expectedText;
        String plain = OutputReader.withoutClearing(printedText);
        String got = isPasted ? plain.replaceAll(SPACES_AT_THE_END, "") : plain;
        // Clearing the screen is accepted in place of an empty line at the start of the expected text.
        boolean clears = plain.length() < printedText.length() && expected.startsWith("\n") && !got.startsWith("\n");
        got = clears ? "\n" + got : got;
        int at = Arrays.mismatch(expected.toCharArray(), got.toCharArray());
        boolean isCutOff = isPasted && isLast && at >= expected.stripTrailing().length();
        return at < 0 || isCutOff ? Optional.empty() : Optional.of(describe(expected, got, at));
    }

    private static String describe(String expectedText, String printedText, int at) {
        String place = placeOf(expectedText, at);
        String expected = expectedText.substring(at);
        String got = printedText.substring(at);
        for (int count = 1; count <= MAX_IN_A_ROW; count++) {
            if (matchesAfterSkipping(expected, count, got)) {
                return "the program leaves out " + nameOf(expected.substring(0, count)) + place + ".";
            }
            if (matchesAfterSkipping(got, count, expected)) {
                return "the program prints " + nameOf(got.substring(0, count)) + " too many" + place + ".";
            }
        }
        return "the program prints " + quote(got) + place + ". It should print " + quote(expected) + ".";
    }

    /**
     * Returns whether {@code text}, without its first {@code skipped} characters, has the same first line as
     * {@code other}.
     */
    private static boolean matchesAfterSkipping(String text, int skipped, String other) {
        return text.length() >= skipped
                && (skipped == 1 || !text.substring(0, skipped).contains("\n"))
                && firstLine(text.substring(skipped)).equals(firstLine(other));
    }

    private static String firstLine(String text) {
        int end = text.indexOf('\n');
        return end < 0 ? text : text.substring(0, end + 1);
    }

    /**
     * Returns a phrase that tells the student where a difference is. The phrase quotes the words just before the
     * difference. If there are no words, as in a drawing, it gives the line and column.
     */
    private static String placeOf(String expectedText, int at) {
        String line = expectedText.substring(expectedText.lastIndexOf('\n', at - 1) + 1, at);
        if (WORD.matcher(line).find()) {
            return " after \"" + line.substring(Math.max(0, line.length() - QUOTED_CONTEXT)) + "\"";
        }
        return " in line " + expectedText.substring(0, at).split("\n", -1).length + " of this step, column "
                + (line.length() + 1);
    }

    private static String quote(String text) {
        if (text.isEmpty()) {
            return "nothing";
        }
        return text.startsWith("\n")
                ? nameOf('\n')
                : "\"" + TextUtils.excerpt(text.lines().findFirst().orElse("")) + "\"";
    }

    private static String nameOf(String text) {
        if (text.length() == 1) {
            return nameOf(text.charAt(0));
        }
        return text.matches(" +") ? text.length() + " spaces" : "\"" + TextUtils.excerpt(text) + "\"";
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
