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
 * A line of a program's output beside the line of ours that it answers to. Either may be missing.
 *
 * @param column where the two first differ, from 0, or -1 if they are the same
 */
public record LineComparison(
        @Nullable String printed, @Nullable String ours, int column) {

    private static final int MAX_LINES = 60;
    private static final int MAX_WIDTH = 160;

    /** The lines of a finding's step. In those that differ, what could not be seen is made visible. */
    public static List<LineComparison> of(Finding finding) {
        List<String> ours = linesOf(finding.expected());
        List<String> printed = linesOf(finding.got());
        List<LineComparison> rows = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(ours, printed, true).getDeltas()) {
            List<String> left = delta.getTarget().getLines();
            List<String> right = delta.getSource().getLines();
            for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
                rows.add(pair(i < left.size() ? left.get(i) : null, i < right.size() ? right.get(i) : null));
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

    private static LineComparison pair(@Nullable String printed, @Nullable String ours) {
        if (printed == null || ours == null) {
            return new LineComparison(
                    printed == null ? null : visible(printed, false), ours == null ? null : visible(ours, false), 0);
        }
        int column = Arrays.mismatch(printed.toCharArray(), ours.toCharArray());
        if (column < 0) {
            return new LineComparison(printed.stripTrailing(), ours.stripTrailing(), column);
        }
        boolean endsDiffer = printed.endsWith("\n") != ours.endsWith("\n");
        return new LineComparison(visible(printed, endsDiffer), visible(ours, endsDiffer), column);
    }

    /** Spaces at the end of the line as underscores, and anything unprintable as its escape. */
    private static String visible(String line, boolean withItsEnd) {
        String text = line.replace("\n", "");
        String bare = text.replaceFirst(" +$", "");
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < bare.length(); i++) {
            char character = bare.charAt(i);
            boolean isHidden = character != ' '
                    && (Character.isISOControl(character)
                            || Character.isSpaceChar(character)
                            || Character.getType(character) == Character.FORMAT);
            shown.append(isHidden ? escape(character) : String.valueOf(character));
        }
        return shown
                + "_".repeat(text.length() - bare.length())
                + (line.endsWith("\n") && (withItsEnd || text.isEmpty()) ? "\\n" : "");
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
