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
 * Matches a message even if its punctuation differs from the assignment's, or a few of its letters are wrong.
 *
 * <p>The search compares the message with the program's output letter by letter. At each difference it tries three
 * explanations: a missing letter, a wrong letter and an extra letter. The search gives up when it needs more typos than
 * the message allows.
 */
final class TolerantPattern {
    private static final int MAX_TYPOS = 4;
    private static final int LETTERS_FOR_EACH_TYPO = 8;
    private static final int MAX_GAP = 99;
    private static final int NO_MATCH = -1;

    /** A wrong digit counts as this many typos, because a digit carries more meaning than a letter. */
    private static final int COST_OF_A_DIGIT = 3;

    /**
     * A wrong letter in a placeholder's value, such as a treasure's name, counts as this many typos. Spelling matters
     * more there than in the rest of the message.
     */
    private static final int COST_IN_A_VALUE = 2;

    /**
     * The shortest placeholder value, in letters, that may contain typos. Shorter values must be spelled correctly,
     * because otherwise "east" could be read as a misspelled "west".
     */
    private static final int SHORTEST_VALUE_WITH_TYPOS = 6;

    private static final Pattern LONE_SYMBOL = Pattern.compile("['\"(\\[]?(\\S)['\")\\]]?(?=\\s+\\p{L}|\\s*+$|\\.\\s)");

    private sealed interface Part {}

    private record Letter(char letter, int cost, boolean startsWord) implements Part {}

    private record Punctuation(char mark) implements Part {}

    private record Slot(String name, SlotType type) implements Part {}

    /**
     * The output is compared with the expected message letter by letter. This is the result for the previous letter.
     */
    private enum LastStep {
        MATCH,
        TYPO,
        /**
         * The program's output had a typo in the first letter of a word. A second typo straight after it is not
         * allowed. Otherwise a different short word, such as "at", could pass for a misspelling of "in".
         */
        FIRST_LETTER
    }

    private final MessageVariant variant;
    private final List<Part> parts = new ArrayList<>();
    private final int typosAllowed;

    TolerantPattern(MessageVariant variant) {
        this.variant = variant;
        String text = variant.text();
        Matcher slot = MessageTemplate.SLOT.matcher(text);
        int at = 0;
        while (at < text.length()) {
            if (slot.region(at, text.length()).lookingAt()) {
                parts.add(new Slot(slot.group(1), variant.typeOf(slot.group(1))));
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

    /** Returns how many typos a mistake at this index counts as. Digits and placeholder values count extra. */
    private int costAt(int at) {
        for (String word : variant.words().values()) {
            int start = variant.text().lastIndexOf(word, at);
            if (start >= 0 && at < start + word.length()) {
                return word.length() < SHORTEST_VALUE_WITH_TYPOS ? MAX_TYPOS + 1 : COST_IN_A_VALUE;
            }
        }
        return Character.isDigit(variant.text().charAt(at)) ? COST_OF_A_DIGIT : 1;
    }

    record Match(OutputItem item, int typos) {}

    /** Returns the match with the fewest typos if the message starts at the given index, and otherwise empty. */
    Optional<Match> matchAt(String text, int start) {
        Search search = new Search(text);
        if (search.match(0, start, typosAllowed, LastStep.TYPO) <= start) {
            return Optional.empty();
        }
        for (int typos = 0; ; typos++) {
            int end = search.match(0, start, typos, LastStep.TYPO);
            if (end > start) {
                search.values.putAll(variant.words());
                return Optional.of(new Match(
                        new OutputItem(variant.key(), search.values, text.substring(start, end), start), typos));
            }
        }
    }

    private static boolean startsWord(String text, int at) {
        return at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1));
    }

    /**
     * One attempt to match the message against a program's output. Each {@code match} method returns the index in the
     * output at which the message ends, or {@link #NO_MATCH}.
     */
    private final class Search {
        private final String text;
        private final Map<String, String> values = new HashMap<>();

        Search(String text) {
            this.text = text;
        }

        /**
         * Matches the rest of the message against the rest of the text.
         *
         * @param index the index in {@code parts} of the next letter, punctuation mark or placeholder to match
         * @param at the index of the text's next character
         * @param budget how many more typos are allowed
         */
        int match(int index, int at, int budget, LastStep last) {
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

        private int matchLetter(Letter letter, int index, int at, int budget, LastStep last) {
            // A program may break a line between two words of a message. But typos are tolerated too, so a short,
            // unrelated line above the message could pass for a misspelling of the first word. To guard against that,
            // continue on the next line only if the last letter of the previous word matched exactly.
            int next = nextLetter(at, letter.startsWord() && last == LastStep.MATCH);
            if (next >= 0 && Character.toLowerCase(text.charAt(next)) == letter.letter()) {
                return match(index + 1, next + 1, budget, LastStep.MATCH);
            }
            if (budget == 0 || last == LastStep.FIRST_LETTER) {
                return NO_MATCH;
            }
            int end = match(index + 1, at, budget - letter.cost(), LastStep.TYPO);
            next = nextLetter(at, false);
            if (end != NO_MATCH || next < 0) {
                return end;
            }
            int left = budget - Math.max(letter.cost(), Character.isDigit(text.charAt(next)) ? COST_OF_A_DIGIT : 1);
            LastStep typo = startsWord(text, next) && !variant.isPrompt() ? LastStep.FIRST_LETTER : LastStep.TYPO;
            end = match(index + 1, next + 1, left, typo);
            return end != NO_MATCH || index == 0 ? end : match(index, next + 1, left, typo);
        }

        private int matchValue(Slot slot, int index, int at, int budget, LastStep last) {
            boolean isSymbol = slot.type() == SlotType.CHARACTER;
            Matcher value = (isSymbol ? LONE_SYMBOL : slot.type().pattern()).matcher(text);
            int limit = nextLetter(at, last == LastStep.MATCH);
            for (int start = at; start <= limit; start++) {
                if (value.region(start, text.length()).lookingAt() && standsAlone(slot.type(), value)) {
                    values.put(slot.name(), slot.type().normalize(value.group(isSymbol ? 1 : 0)));
                    return match(index + 1, value.end(), budget, LastStep.MATCH);
                }
            }
            boolean hasExtraLetter = limit == at && Character.isLetter(text.charAt(at)) && !startsWord(text, at);
            return hasExtraLetter ? match(index, at + 1, budget - 1, LastStep.TYPO) : NO_MATCH;
        }

        /**
         * Returns false if a value made of letters is only part of a longer word. For example, the "re" in "here" must
         * not be read as the two-letter name of a cell.
         */
        private boolean standsAlone(SlotType type, Matcher value) {
            boolean endsWord = value.end() == text.length() || !Character.isLetterOrDigit(text.charAt(value.end()));
            return !type.isLetters() || (startsWord(text, value.start()) && endsWord);
        }

        /** Consumes any extra letters at the end of the message's last word, and counts them as typos. */
        private int matchRestOfWord(int at, int budget) {
            boolean isInsideAWord = at > 0
                    && at < text.length()
                    && Character.isLowerCase(text.charAt(at - 1))
                    && Character.isLowerCase(text.charAt(at));
            return isInsideAWord ? match(parts.size(), at + 1, budget - COST_IN_A_VALUE, LastStep.TYPO) : at;
        }

        /**
         * Returns the index of the next letter or digit, or -1 if there is none within {@link #MAX_GAP} characters. The
         * search also stops at the end of the line, unless {@code mayPassLines} is true.
         */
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
