package dev.labarcade.judge;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a line of a student's output with the corresponding line of the expected output.
 *
 * @param printed the student's line, or null if the program left the line out
 * @param expected the expected line, or null if the student's line is an extra one
 * @param column the zero-based index at which the two lines first differ, or -1 if they are equal
 */
public record LineComparison(
        @Nullable String printed, @Nullable String expected, int column) {

    private static final int MAX_LINES = 60;
    private static final int MAX_WIDTH = 160;

    /**
     * Returns a finding's actual and expected output as pairs of lines. In lines that differ, invisible characters are
     * made visible.
     */
    public static List<LineComparison> of(Finding finding) {
        List<LineComparison> rows = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(linesOf(finding.expected()), linesOf(finding.got()), true)
                .getDeltas()) {
            List<String> printed = delta.getTarget().getLines();
            List<String> expected = delta.getSource().getLines();
            for (int i = 0; i < Math.max(printed.size(), expected.size()); i++) {
                rows.add(
                        pair(i < printed.size() ? printed.get(i) : null, i < expected.size() ? expected.get(i) : null));
            }
        }
        return rows;
    }

    private static List<String> linesOf(String text) {
        return text.isEmpty()
                ? List.of()
                : Stream.of(text.split("(?<=\n)"))
                        .limit(MAX_LINES)
                        .map(line -> line.substring(0, Math.min(line.length(), MAX_WIDTH)))
                        .toList();
    }

    private static LineComparison pair(@Nullable String printed, @Nullable String expected) {
        if (printed == null || expected == null) {
            return new LineComparison(
                    printed == null ? null : visible(printed, false),
                    expected == null ? null : visible(expected, false),
                    0);
        }
        int column = Arrays.mismatch(printed.toCharArray(), expected.toCharArray());
        if (column < 0) {
            return new LineComparison(printed.stripTrailing(), expected.stripTrailing(), column);
        }
        boolean endsDiffer = printed.endsWith("\n") != expected.endsWith("\n");
        return new LineComparison(visible(printed, endsDiffer), visible(expected, endsDiffer), column);
    }

    /** Returns the line with trailing spaces shown as underscores, and unprintable characters as escape sequences. */
    private static String visible(String line, boolean showsLineBreak) {
        String text = line.replace("\n", "");
        String trimmed = text.replaceFirst(" +$", "");
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < trimmed.length(); i++) {
            char character = trimmed.charAt(i);
            shown.append(isInvisible(character) ? escape(character) : String.valueOf(character));
        }
        shown.append("_".repeat(text.length() - trimmed.length()));
        if (line.endsWith("\n") && (showsLineBreak || text.isEmpty())) {
            shown.append("\\n");
        }
        return shown.toString();
    }

    private static boolean isInvisible(char character) {
        boolean isUnusualSpace = character != ' ' && Character.isSpaceChar(character);
        return isUnusualSpace || Character.isISOControl(character) || Character.getType(character) == Character.FORMAT;
    }

    private static String escape(char character) {
        return switch (character) {
            case '\t' -> "\\t";
            case '\r' -> "\\r";
            case '\0' -> "\\0";
            default -> "<U+" + HexFormat.of().withUpperCase().toHexDigits(character) + ">";
        };
    }

    public boolean differs() {
        return column >= 0;
    }
}
