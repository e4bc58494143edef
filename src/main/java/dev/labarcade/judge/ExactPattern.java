package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Text;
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
 * Finds a message that has all the right words and punctuation, whatever its spacing and letter case. Such a line is
 * certainly that message, so a faulty value in it is read too, such as a bracket where a letter belongs.
 */
final class ExactPattern {
    private static final Pattern TOKEN = Pattern.compile(MessageTemplate.SLOT + "|[\\p{L}\\p{M}\\p{N}]+|\\S");
    private static final String SPACING = "\\s*+";
    private static final Pattern CHARACTER_OR_NUMBER = Pattern.compile("\\S?|[0-9]+|[^\\p{L}\\s]\\S|\\S[^\\p{L}\\s]");

    private final MessageVariant form;
    private final List<String> slots = new ArrayList<>();
    private final Pattern pattern;

    /** Comparing this first spares most lines the regular expression. It is empty if the message starts with a value. */
    private final String firstWord;

    ExactPattern(MessageVariant form) {
        this.form = form;
        this.firstWord = form.text().split("[^\\p{L}]", 2)[0];
        StringJoiner regex = new StringJoiner(SPACING);
        for (MatchResult token : TOKEN.matcher(form.text()).results().toList()) {
            String slot = token.group(1);
            if (slot == null) {
                regex.add(Pattern.quote(token.group()));
            } else {
                slots.add(slot);
                regex.add("(" + form.shapeOf(slot).withMistakes() + ")");
            }
        }
        this.pattern = Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /**
     * Returns the message if it starts at this place in the text.
     *
     * @param commands the lines that were typed, in capitals, which a program may repeat in place of a letter
     */
    Optional<OutputItem> at(String text, int start, Set<String> commands) {
        if (!text.regionMatches(true, start, firstWord, 0, firstWord.length())) {
            return Optional.empty();
        }
        Matcher match = pattern.matcher(text).region(start, text.length());
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>(form.words());
        for (int i = 0; i < slots.size(); i++) {
            SlotType shape = form.shapeOf(slots.get(i));
            String value = match.group(i + 1);
            if (shape.isLetters() && !shape.fits(value) && isOwnWord(value, commands)) {
                return Optional.empty();
            }
            values.put(slots.get(i), shape.normalize(value));
        }
        return Optional.of(new OutputItem(form.key(), values, match.group(), start));
    }

    /** "That is a digit" has a word in place of the value. It is reworded, and its value is not wrong. */
    private static boolean isOwnWord(String value, Set<String> commands) {
        return !CHARACTER_OR_NUMBER.matcher(value).matches() && !commands.contains(Text.capitals(value));
    }

    /** Whether the message starts with this text, as it does when a program crashes while printing it. */
    boolean startsWith(String text) {
        Matcher match = pattern.matcher(text);
        return !match.lookingAt() && match.hitEnd();
    }
}
