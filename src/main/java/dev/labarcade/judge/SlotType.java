package dev.labarcade.judge;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The kinds of value that can fill a slot (placeholder) in a message, such as the number in "Distance: 3.61". */
public enum SlotType {
    WHOLE_NUMBER("[-+]?[0-9]++(?!\\.[0-9])", SlotType.ANY_NUMBER + "|" + SlotType.ANY_CHARACTER),
    DECIMAL("-?[0-9]++(?:[.,][0-9]++)?(?!e[-+])", SlotType.ANY_NUMBER + "|" + SlotType.ANY_CHARACTER),
    LETTER("\\p{L}", SlotType.ANY_TEXT),
    TWO_LETTERS("\\p{L}[ ,]{0,3}\\p{L}", SlotType.ANY_TEXT),
    CHARACTER("\\S", SlotType.ANY_TEXT),
    ALPHABET("\\p{L}{20,}+", "[!-~&&[^.]]{20,}+");

    private static final String ANY_NUMBER = "-?(?:[0-9]++(?:\\.[0-9]++)?(?:e[-+][0-9]++)?|nan|inf(?:inity)?)";

    /**
     * Matches the value of a one-character placeholder.
     *
     * <p>The second alternative allows the value to be a space. It matches no characters, because the pattern for the
     * surrounding message has already consumed that space.
     */
    private static final String ANY_CHARACTER = "\\S|(?<=\\s)";

    private static final String ANY_TEXT = ANY_CHARACTER + "|\\S.{0,38}?\\S";
    private static final Pattern SIGN_AND_ZEROS = Pattern.compile("^\\+?0*(?=[0-9])");

    private final Pattern pattern;
    private final String mistakes;

    SlotType(String pattern, String mistakes) {
        this.pattern = Pattern.compile(pattern);
        this.mistakes = mistakes;
    }

    /**
     * Returns the type of each slot (placeholder) in the game's messages, inferred from the values in the assignment's
     * examples. A slot is omitted if no type fits its values. Each map key is the message's key, a space, and the
     * slot's name.
     */
    public static Map<String, SlotType> ofSlots(Coursework coursework) {
        Map<String, List<String>> examples = new HashMap<>();
        for (FormattedMessage message : AssignmentPageHelpers.messagesOfExamples(
                coursework, coursework.game().wording())) {
            for (int i = 0; i < message.values().size(); i++) {
                String slot = message.key() + " " + message.template().slots().get(i);
                examples.computeIfAbsent(slot, first -> new ArrayList<>())
                        .add(message.values().get(i));
            }
        }
        Map<String, SlotType> types = new HashMap<>();
        examples.forEach((slot, values) -> {
            for (SlotType type : values()) {
                if (values.stream().allMatch(type::fits)) {
                    types.putIfAbsent(slot, type);
                }
            }
        });
        return types;
    }

    Pattern pattern() {
        return pattern;
    }

    boolean fits(String value) {
        return pattern.matcher(value).matches();
    }

    /** Returns one regular expression that matches both valid values and the malformed values of faulty programs. */
    String regexWithMistakes() {
        return pattern + "|" + mistakes;
    }

    /** Returns whether a value of this type can consist of letters. */
    boolean isLetters() {
        return this == LETTER || this == TWO_LETTERS || this == CHARACTER;
    }

    /**
     * Converts a printed value to the assignment's format. For example, the number "007" becomes "7", and the cell name
     * "a, b" becomes "AB". The checker can then report a correct but badly formatted value as a formatting mistake, not
     * as a wrong value.
     */
    String normalize(String value) {
        if (!fits(value)) {
            return value;
        }
        return switch (this) {
            case WHOLE_NUMBER -> SIGN_AND_ZEROS.matcher(value).replaceFirst("");
            case LETTER, TWO_LETTERS ->
                TextUtils.capitals(value).replace(" ", "").replace(",", "");
            default -> value;
        };
    }
}
