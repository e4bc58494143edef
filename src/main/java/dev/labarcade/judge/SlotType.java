package dev.labarcade.judge;

import dev.labarcade.coursework.AssignmentParts;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the values of a message's slot look like, judging by the example runs. */
public enum SlotType {
    WHOLE_NUMBER("[-+]?[0-9]++(?!\\.[0-9])", SlotType.ANY_NUMBER + "|" + SlotType.ANY_CHARACTER),
    DECIMAL("-?[0-9]++(?:[.,][0-9]++)?(?!e[-+])", SlotType.ANY_NUMBER + "|" + SlotType.ANY_CHARACTER),
    LETTER("\\p{L}", SlotType.ANY_TEXT),
    TWO_LETTERS("\\p{L}[ ,]{0,3}\\p{L}", SlotType.ANY_TEXT),
    CHARACTER("\\S", SlotType.ANY_TEXT),
    ALPHABET("\\p{L}{20,}+", "[!-~&&[^.]]{20,}+");

    private static final String ANY_NUMBER = "-?(?:[0-9]++(?:\\.[0-9]++)?(?:e[-+][0-9]++)?|nan|inf(?:inity)?)";

    /** A program may print a space or a newline as the value, which the pattern has already passed as spacing. */
    private static final String ANY_CHARACTER = "\\S|(?<=\\s)";

    private static final String ANY_TEXT = ANY_CHARACTER + "|\\S.{0,38}?\\S";
    private static final Pattern SIGN_AND_ZEROS = Pattern.compile("^\\+?0*(?=[0-9])");

    private final Pattern pattern;
    private final String mistakes;

    SlotType(String pattern, String mistakes) {
        this.pattern = Pattern.compile(pattern);
        this.mistakes = mistakes;
    }

    /** Returns the shape of each slot of each message, keyed by {@code "message slot"}. Omits slots that no shape fits. */
    public static Map<String, SlotType> ofSlots(Coursework coursework) {
        Map<String, List<String>> examples = new HashMap<>();
        for (FormattedMessage phrase :
                AssignmentParts.phrasesOfExamples(coursework, coursework.game().wording())) {
            for (int i = 0; i < phrase.values().size(); i++) {
                String slot = phrase.key() + " " + phrase.template().slots().get(i);
                examples.computeIfAbsent(slot, first -> new ArrayList<>())
                        .add(phrase.values().get(i));
            }
        }
        Map<String, SlotType> shapes = new HashMap<>();
        examples.forEach((slot, values) -> {
            for (SlotType shape : values()) {
                if (values.stream().allMatch(shape::fits)) {
                    shapes.putIfAbsent(slot, shape);
                }
            }
        });
        return shapes;
    }

    /** Matches a value of this shape. */
    Pattern pattern() {
        return pattern;
    }

    boolean fits(String value) {
        return pattern.matcher(value).matches();
    }

    /** Returns a regular expression for a value of this shape, or for what a faulty program may print in its place. */
    String withMistakes() {
        return pattern + "|" + mistakes;
    }

    /** Whether a word of the student's own could be mistaken for a value of this shape. */
    boolean isLetters() {
        return this == LETTER || this == TWO_LETTERS || this == CHARACTER;
    }

    /** Returns a value as the assignment writes it. Padding and letter case then count against the text rule alone. */
    String normalize(String value) {
        if (!fits(value)) {
            return value;
        }
        return switch (this) {
            case WHOLE_NUMBER -> SIGN_AND_ZEROS.matcher(value).replaceFirst("");
            case LETTER, TWO_LETTERS -> Text.capitals(value).replace(" ", "").replace(",", "");
            default -> value;
        };
    }
}
