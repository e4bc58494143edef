package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds which of several messages best matches a program's output at a given position. */
record MessagePatterns(List<ExactWordsPattern> exact, List<TolerantPattern> tolerant) {
    /**
     * Lines shorter than this are not searched for misspelled messages. That search is slow and runs on each line, so
     * skipping very short lines limits how many searches a given amount of output can cause.
     */
    private static final int SHORTEST_WITH_TYPOS = 6;

    /**
     * Orders matches with the longest first. Among equally long matches, the message with the fewest placeholders comes
     * first. For example, if the output "1 try" matches both "1 try" and "{count} try", the fixed text "1 try" wins.
     */
    private static final Comparator<OutputItem> LONGEST_FIRST = Comparator.comparingInt(
                    (OutputItem item) -> -item.end())
            .thenComparingInt(item -> item.values().size());

    private static final Comparator<TolerantPattern.Match> CLOSEST_FIRST = Comparator.comparingInt(
                    TolerantPattern.Match::typos)
            .thenComparing(TolerantPattern.Match::item, LONGEST_FIRST);

    MessagePatterns(List<MessageVariant> variants) {
        this(
                variants.stream().map(ExactWordsPattern::new).toList(),
                variants.stream().map(TolerantPattern::new).toList());
    }

    /**
     * Returns the game's message that best matches the text at a given position, allowing for typos. Returns empty if
     * no message is close.
     *
     * <p>A message may begin with punctuation, so it can start anywhere between {@code from} and {@code word}. For
     * example, in "** You win", {@code from} is the index of the first "*" and {@code word} is the index of the "Y".
     *
     * @param from the earliest index at which the message may start
     * @param word the index of the first letter or digit at or after {@code from}
     * @param commands the lines that were typed, in capitals
     */
    Optional<OutputItem> find(String text, int from, int word, Set<String> commands) {
        for (int at = from; at <= word; at++) {
            Optional<OutputItem> found = exactlyAt(text, at, commands);
            if (found.isPresent()) {
                return found;
            }
        }
        if (text.substring(word, Math.min(text.length(), word + SHORTEST_WITH_TYPOS))
                .contains("\n")) {
            return Optional.empty();
        }
        int start = word > from && text.charAt(word - 1) == '-' ? word - 1 : word;
        List<TolerantPattern.Match> matches = new ArrayList<>();
        for (TolerantPattern pattern : tolerant) {
            pattern.matchAt(text, start).ifPresent(matches::add);
        }
        return matches.isEmpty()
                ? Optional.empty()
                : Optional.of(Collections.min(matches, CLOSEST_FIRST).item());
    }

    /** Returns the longest message that matches the text at index {@code at}, ignoring spacing and letter case. */
    Optional<OutputItem> exactlyAt(String text, int at, Set<String> commands) {
        List<OutputItem> found = new ArrayList<>();
        for (ExactWordsPattern pattern : exact) {
            pattern.matchAt(text, at, commands).ifPresent(found::add);
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(Collections.min(found, LONGEST_FIRST));
    }
}
