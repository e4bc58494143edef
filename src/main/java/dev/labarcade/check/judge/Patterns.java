package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Item;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patterns of several messages, of which the closest match wins. */
record Patterns(List<ExactPattern> exact, List<TolerantPattern> tolerant) {
    Patterns(List<MessageForm> forms) {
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
    Optional<Item> find(String text, int from, int word, Set<String> commands) {
        for (int at = from; at <= word; at++) {
            Optional<Item> found = exactlyAt(text, at, commands);
            if (found.isPresent()) {
                return found;
            }
        }
        int start = word > from && text.charAt(word - 1) == '-' ? word - 1 : word;
        Item best = null;
        for (int typos = 0; typos <= TolerantPattern.MAX_TYPOS && best == null; typos++) {
            for (TolerantPattern pattern : tolerant) {
                best = better(best, pattern.at(text, start, typos));
            }
        }
        return Optional.ofNullable(best);
    }

    Optional<Item> exactlyAt(String text, int at, Set<String> commands) {
        Item best = null;
        for (ExactPattern pattern : exact) {
            best = better(best, pattern.at(text, at, commands));
        }
        return Optional.ofNullable(best);
    }

    /** Prefers the longer match. In a language with no plural, "1 try" also fits the message for any count, so fewer values win a tie. */
    private static @Nullable Item better(@Nullable Item best, Optional<Item> found) {
        Item other = found.orElse(null);
        if (best == null || other == null) {
            return best == null ? other : best;
        }
        if (other.end() != best.end()) {
            return other.end() > best.end() ? other : best;
        }
        return other.values().size() < best.values().size() ? other : best;
    }
}
