package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises one of the game's messages in a program's output. The words and punctuation must be correct, but spacing
 * and letter case are ignored.
 *
 * <p>A message can have placeholders for values. The message is still recognised if a value is of the wrong kind, such
 * as a digit where a letter belongs. Other classes check whether the values are correct.
 */
final class ExactWordsPattern {
    private static final Pattern TOKEN = Pattern.compile(MessageTemplate.SLOT + "|[\\p{L}\\p{M}\\p{N}]+|\\S");
    private static final String SPACING = "\\s*+";
    private static final Pattern CHARACTER_OR_NUMBER = Pattern.compile("\\S?|[0-9]+|[^\\p{L}\\s]\\S|\\S[^\\p{L}\\s]");

    private final MessageVariant variant;
    private final List<String> slots = new ArrayList<>();
    private final Pattern pattern;

    /**
     * Holds the message's first word, or an empty string if the message does not start with a word. Comparing the first
     * word avoids running the regular expression on most lines.
     */
    private final String firstWord;

    ExactWordsPattern(MessageVariant variant) {
        this.variant = variant;
        this.firstWord = variant.text().split("[^\\p{L}]", 2)[0];
        StringJoiner regex = new StringJoiner(SPACING);
        for (MatchResult token : TOKEN.matcher(variant.text()).results().toList()) {
            String slot = token.group(1);
            if (slot == null) {
                regex.add(Pattern.quote(token.group()));
            } else {
                slots.add(slot);
                regex.add("(" + variant.typeOf(slot).regexWithMistakes() + ")");
            }
        }
        this.pattern = Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /**
     * Reads this message from the text, starting at index {@code start}. Returns the message and the values in its
     * placeholders, or empty if the message does not start there.
     *
     * <p>Some messages repeat a character that the player typed, as in "7 is a digit". A faulty program may repeat the
     * whole input line instead. The message is still recognised in that case.
     *
     * @param commands the lines that were typed, in capitals
     */
    Optional<OutputItem> matchAt(String text, int start, Set<String> commands) {
        if (!text.regionMatches(true, start, firstWord, 0, firstWord.length())) {
            return Optional.empty();
        }
        Matcher match = pattern.matcher(text).region(start, text.length());
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>(variant.words());
        for (int i = 0; i < slots.size(); i++) {
            SlotType type = variant.typeOf(slots.get(i));
            String value = match.group(i + 1);
            if (type.isLetters() && !type.fits(value) && isStudentsWord(value, commands)) {
                return Optional.empty();
            }
            values.put(slots.get(i), type.normalize(value));
        }
        return Optional.of(new OutputItem(variant.key(), values, match.group(), start));
    }

    /**
     * Returns whether the text at a placeholder is a word that the student chose, rather than a value that the program
     * filled in. For the message "{character} is a digit", one program prints "7 is a digit" and another prints "That
     * is a digit". The result is false for "7" and true for "That".
     */
    private static boolean isStudentsWord(String value, Set<String> commands) {
        return !CHARACTER_OR_NUMBER.matcher(value).matches() && !commands.contains(TextUtils.capitals(value));
    }

    /** Returns whether the text is this message with its end missing, as when a program crashes while printing it. */
    boolean startsWith(String text) {
        Matcher match = pattern.matcher(text);
        return !match.lookingAt() && match.hitEnd();
    }
}
