package dev.labarcade.engine.text;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The few things that every game does with text, none of which depends on a locale. */
public final class Text {

    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int NEXT_LINE = 0x85;
    private static final int EXCERPT_LENGTH = 40;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0*([0-9]{1,10})");

    private Text() {}

    /** The line in Unicode NFC, without white space or byte-order marks at its ends. */
    public static String tidy(String line) {
        int start = 0;
        int end = line.length();
        while (start < end && isPadding(line.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(line.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(line.substring(start, end), Normalizer.Form.NFC);
    }

    /** Unicode's White_Space, which is not quite Java's, and the byte-order mark. */
    private static boolean isPadding(char c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == NEXT_LINE || c == BYTE_ORDER_MARK;
    }

    /** Makes a to z capitals and leaves all else: {@code toUpperCase} would also turn a long s into S. */
    public static String capitals(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= 'a' && chars[i] <= 'z') {
                chars[i] = Character.toUpperCase(chars[i]);
            }
        }
        return new String(chars);
    }

    /** The length in code points. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** The number that the digits 0 to 9 spell, if it is from {@code min} to {@code max}. */
    public static Optional<Integer> number(String digits, int min, int max) {
        Matcher matcher = WHOLE_NUMBER.matcher(digits);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        long number = Long.parseLong(matcher.group(1));
        return number >= min && number <= max ? Optional.of((int) number) : Optional.empty();
    }

    /** A number with its noun: "1 try", "3 tries". */
    public static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    /** One line of someone's text that cannot steer a terminal or turn a page's writing around. */
    public static String harmless(String line) {
        return line.replaceAll("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069&&[^\\t]]", "?");
    }

    /** As much of someone's input as a one-line message can quote. */
    public static String excerpt(String text) {
        StringBuilder excerpt = new StringBuilder();
        text.codePoints()
                .limit(EXCERPT_LENGTH)
                .forEach(c -> excerpt.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return length(text) > EXCERPT_LENGTH ? excerpt + "..." : excerpt.toString();
    }
}
