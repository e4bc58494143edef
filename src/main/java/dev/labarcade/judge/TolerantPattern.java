package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.MessageTemplate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a message that has other punctuation than the assignment's, or a few wrong letters. It walks along the message
 * and the text together. Where they differ, it tries a missing, a wrong and an extra letter, as far as its budget allows.
 */
final class TolerantPattern {
    private static final int MAX_TYPOS = 4;
    private static final int LETTERS_FOR_EACH_TYPO = 8;
    private static final int MAX_GAP = 99;
    private static final int NO_MATCH = -1;

    /** A digit, or a letter of a word that is a value, says more than other letters do. Changing it costs more. */
    private static final int COST_OF_A_DIGIT = 3;

    private static final int COST_IN_A_VALUE = 2;

    /** Short values such as "east" and "west" are so alike that they must be spelt rightly. */
    private static final int SHORTEST_VALUE_WITH_TYPOS = 6;

    private static final Pattern LONE_SYMBOL = Pattern.compile("['\"(\\[]?(\\S)['\")\\]]?(?=\\s+\\p{L}|\\s*+$|\\.\\s)");

    private sealed interface Part {}

    private record Letter(char letter, int cost, boolean startsWord) implements Part {}

    private record Punctuation(char mark) implements Part {}

    private record Slot(String name, SlotType shape) implements Part {}

    /** What the last step of a search did. */
    private enum Last {
        MATCH,
        TYPO,
        /** It changed a word's first letter. The next letter must match, or "no" could be read as "a". */
        FIRST_LETTER
    }

    private final MessageVariant form;
    private final List<Part> parts = new ArrayList<>();
    private final int typosAllowed;

    TolerantPattern(MessageVariant form) {
        this.form = form;
        String text = form.text();
        Matcher slot = MessageTemplate.SLOT.matcher(text);
        int at = 0;
        while (at < text.length()) {
            if (slot.region(at, text.length()).lookingAt()) {
                parts.add(new Slot(slot.group(1), form.shapeOf(slot.group(1))));
                at = slot.end();
                continue;
            }
            char character = text.charAt(at);
            if (Character.isLetterOrDigit(character)) {
                parts.add(new Letter(Character.toLowerCase(character), costAt(at), startsWord(text, at)));
            } else if (!Character.isWhitespace(character)) {
                parts.add(new Punctuation(character));
            }
            at++;
        }
        int letters = (int) parts.stream().filter(Letter.class::isInstance).count();
        this.typosAllowed =
                letters < LETTERS_FOR_EACH_TYPO / 2 ? 0 : Math.min(MAX_TYPOS, 1 + letters / LETTERS_FOR_EACH_TYPO);
    }

    private int costAt(int at) {
        for (String word : form.words().values()) {
            int start = form.text().lastIndexOf(word, at);
            if (start >= 0 && at < start + word.length()) {
                return word.length() < SHORTEST_VALUE_WITH_TYPOS ? MAX_TYPOS + 1 : COST_IN_A_VALUE;
            }
        }
        return Character.isDigit(form.text().charAt(at)) ? COST_OF_A_DIGIT : 1;
    }

    /** A message, and how many wrong letters it has. */
    record Match(OutputItem item, int typos) {}

    /** Returns the message if it starts at this place in the text, read with as few wrong letters as can be. */
    Optional<Match> at(String text, int start) {
        Search search = new Search(text);
        if (search.match(0, start, typosAllowed, Last.TYPO) <= start) {
            return Optional.empty();
        }
        for (int typos = 0; ; typos++) {
            int end = search.match(0, start, typos, Last.TYPO);
            if (end > start) {
                search.values.putAll(form.words());
                return Optional.of(
                        new Match(new OutputItem(form.key(), search.values, text.substring(start, end), start), typos));
            }
        }
    }

    private static boolean startsWord(String text, int at) {
        return at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1));
    }

    /** One attempt on one text. Each of its matching methods returns where the message ends, or {@link #NO_MATCH}. */
    private final class Search {
        private final String text;
        private final Map<String, String> values = new HashMap<>();

        Search(String text) {
            this.text = text;
        }

        /** Matches the parts from this index on. */
        int match(int index, int at, int budget, Last last) {
            if (budget < 0) {
                return NO_MATCH;
            }
            if (index == parts.size()) {
                return matchRestOfWord(at, budget);
            }
            Part part = parts.get(index);
            if (part instanceof Punctuation punctuation) {
                int next = isAt(at, ' ') ? at + 1 : at;
                return match(index + 1, isAt(next, punctuation.mark()) ? next + 1 : at, budget, last);
            }
            return part instanceof Letter letter
                    ? matchLetter(letter, index, at, budget, last)
                    : matchValue((Slot) part, index, at, budget, last);
        }

        private int matchLetter(Letter letter, int index, int at, int budget, Last last) {
            // A line break is passed only between two matching letters, so that a short line is never taken for typos.
            int next = nextLetter(at, letter.startsWord() && last == Last.MATCH);
            if (next >= 0 && Character.toLowerCase(text.charAt(next)) == letter.letter()) {
                return match(index + 1, next + 1, budget, Last.MATCH);
            }
            if (budget == 0 || last == Last.FIRST_LETTER) {
                return NO_MATCH;
            }
            int end = match(index + 1, at, budget - letter.cost(), Last.TYPO);
            next = nextLetter(at, false);
            if (end != NO_MATCH || next < 0) {
                return end;
            }
            int left = budget - Math.max(letter.cost(), Character.isDigit(text.charAt(next)) ? COST_OF_A_DIGIT : 1);
            Last typo = startsWord(text, next) && !form.isPrompt() ? Last.FIRST_LETTER : Last.TYPO;
            end = match(index + 1, next + 1, left, typo);
            return end != NO_MATCH || index == 0 ? end : match(index, next + 1, left, typo);
        }

        private int matchValue(Slot slot, int index, int at, int budget, Last last) {
            boolean isSymbol = slot.shape() == SlotType.CHARACTER;
            Matcher value = (isSymbol ? LONE_SYMBOL : slot.shape().pattern()).matcher(text);
            int limit = nextLetter(at, last == Last.MATCH);
            for (int start = at; start <= limit; start++) {
                if (value.region(start, text.length()).lookingAt() && standsAlone(slot.shape(), value)) {
                    values.put(slot.name(), slot.shape().normalize(value.group(isSymbol ? 1 : 0)));
                    return match(index + 1, value.end(), budget, Last.MATCH);
                }
            }
            boolean hasExtraLetter = limit == at && Character.isLetter(text.charAt(at)) && !startsWord(text, at);
            return hasExtraLetter ? match(index, at + 1, budget - 1, Last.TYPO) : NO_MATCH;
        }

        /** The last two letters of "here" are not the name of a cell. */
        private boolean standsAlone(SlotType shape, Matcher value) {
            boolean endsWord = value.end() == text.length() || !Character.isLetterOrDigit(text.charAt(value.end()));
            return !shape.isLetters() || (startsWord(text, value.start()) && endsWord);
        }

        private int matchRestOfWord(int at, int budget) {
            boolean isInsideAWord = at > 0
                    && at < text.length()
                    && Character.isLowerCase(text.charAt(at - 1))
                    && Character.isLowerCase(text.charAt(at));
            return isInsideAWord ? match(parts.size(), at + 1, budget - COST_IN_A_VALUE, Last.TYPO) : at;
        }

        /** Returns the place of the next letter or digit, or -1 if there is none nearby. */
        private int nextLetter(int from, boolean mayPassLines) {
            for (int at = from; at < Math.min(text.length(), from + MAX_GAP); at++) {
                if (Character.isLetterOrDigit(text.charAt(at))) {
                    return at;
                }
                if (text.charAt(at) == '\n' && !mayPassLines) {
                    break;
                }
            }
            return -1;
        }

        private boolean isAt(int at, char character) {
            return at < text.length() && text.charAt(at) == character;
        }
    }
}
