package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The patterns of several messages, of which the closest match wins. */
record MessagePatterns(List<ExactPattern> exact, List<TolerantPattern> tolerant) {
    /** A shorter line must be exact. Searching is slow, and a paste can have a hundred thousand such lines. */
    private static final int SHORTEST_WITH_TYPOS = 6;

    /** In a language with no plural, "1 try" matches both messages for a count. Of two equally long matches, the one with fewer values wins. */
    private static final Comparator<OutputItem> LONGEST_FIRST = Comparator.comparingInt(
                    (OutputItem item) -> -item.end())
            .thenComparingInt(item -> item.values().size());

    private static final Comparator<TolerantPattern.Match> CLOSEST_FIRST = Comparator.comparingInt(
                    TolerantPattern.Match::typos)
            .thenComparing(TolerantPattern.Match::item, LONGEST_FIRST);

    MessagePatterns(List<MessageVariant> forms) {
        this(
                forms.stream().map(ExactPattern::new).toList(),
                forms.stream().map(TolerantPattern::new).toList());
    }

    /**
     * Finds the message with the fewest wrong letters.
     *
     * @param from where any punctuation before the first word starts
     * @param word where the first word starts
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
            pattern.at(text, start).ifPresent(matches::add);
        }
        return matches.isEmpty()
                ? Optional.empty()
                : Optional.of(Collections.min(matches, CLOSEST_FIRST).item());
    }

    Optional<OutputItem> exactlyAt(String text, int at, Set<String> commands) {
        List<OutputItem> found = new ArrayList<>();
        for (ExactPattern pattern : exact) {
            pattern.at(text, at, commands).ifPresent(found::add);
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(Collections.min(found, LONGEST_FIRST));
    }
}
