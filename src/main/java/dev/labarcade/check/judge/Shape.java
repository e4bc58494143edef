package dev.labarcade.check.judge;

import dev.labarcade.coursework.Assignment;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the values of one slot look like, going by those in the example runs. */
public enum Shape {
    WHOLE_NUMBER("-?[0-9]+"),
    DECIMAL("-?[0-9]+([.,][0-9]+)?"),
    LETTER("\\p{L}"),
    TWO_LETTERS("\\p{L}{2}"),
    CHARACTER("\\S"),
    WORD("\\p{L}+");

    private final Pattern pattern;

    Shape(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    /** The shape of each slot of each message, as {@code key slot}. A slot that no shape fits is left out. */
    public static Map<String, Shape> ofSlots(Coursework coursework) {
        Map<String, List<String>> seen = new HashMap<>();
        for (Phrase phrase :
                Assignment.phrasesOfExamples(coursework, coursework.game().wording())) {
            for (int i = 0; i < phrase.values().size(); i++) {
                seen.computeIfAbsent(
                                phrase.key() + " " + phrase.template().slots().get(i), slot -> new ArrayList<>())
                        .add(phrase.values().get(i));
            }
        }
        Map<String, Shape> shapes = new HashMap<>();
        seen.forEach((slot, examples) -> Stream.of(values())
                .filter(shape -> examples.stream().allMatch(shape.pattern.asMatchPredicate()))
                .findFirst()
                .ifPresent(shape -> shapes.put(slot, shape)));
        return shapes;
    }

    /** Where a value of this shape that starts here ends, or -1. A number is never taken without its sign. */
    int end(String text, int start) {
        boolean isNumber = this == WHOLE_NUMBER || this == DECIMAL;
        if (isNumber && start > 0 && (text.charAt(start - 1) == '-' || Character.isDigit(text.charAt(start - 1)))) {
            return -1;
        }
        Matcher value = pattern.matcher(text).region(start, text.length());
        return value.lookingAt() ? value.end() : -1;
    }
}
