package dev.labarcade.judge;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Shortens what a student's program printed for one command, so that a report of a failure can quote it. */
final class OutputExcerpt {
    private static final int MAX_LENGTH = 3_000;

    /** Matches a piece of text that occurs three times in a row, and everything after it. Group 1 is the piece. */
    private static final Pattern REPETITION = Pattern.compile("(?s)(.{8,200}?)\\1\\1.*");

    private OutputExcerpt() {}

    /**
     * Returns what the program printed in one step. Output from an endless loop is cut off where it starts to repeat.
     */
    static String of(ObservedStep step) {
        String text = truncate(step.text());
        boolean didNotStop = step.trouble().isPresent() && !step.trouble().get().isCrash();
        return OutputReader.withoutClearing(didNotStop ? upToFirstRepeat(text, step.items()) : text);
    }

    static String truncate(String text) {
        return text.substring(0, Math.min(text.length(), MAX_LENGTH));
    }

    private static String upToFirstRepeat(String text, List<OutputItem> items) {
        Set<String> seen = new HashSet<>();
        int at = 0;
        for (OutputItem item : items) {
            int start = text.indexOf(item.text(), at);
            if (start < 0) {
                break;
            }
            if (!seen.add(item.isMessage() ? item.key() : item.text())) {
                return text.substring(0, start);
            }
            at = start + item.text().length();
        }
        return REPETITION.matcher(text).replaceFirst("$1");
    }
}
