package dev.labarcade.engine.text;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** String helpers that the games and the checker share. None of them depends on the locale. */
public final class TextUtils {

    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int NEXT_LINE = 0x85;
    private static final int EXCERPT_LENGTH = 40;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0*([0-9]{1,10})");

    private TextUtils() {}

    /** Strips white space and byte-order marks from both ends of a line, and normalises the rest to Unicode NFC. */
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

    /**
     * Returns whether a character is the byte-order mark or Unicode white space. Unicode's definition of white space
     * differs slightly from that of {@link Character#isWhitespace}.
     */
    private static boolean isPadding(char c) {
        boolean isControlSpace = (c >= '\t' && c <= '\r') || c == NEXT_LINE;
        return Character.isSpaceChar(c) || isControlSpace || c == BYTE_ORDER_MARK;
    }

    /**
     * Converts the ASCII letters a-z to upper case, and leaves every other character alone. {@link String#toUpperCase}
     * is not used because it also turns some non-ASCII letters into ASCII ones. For example, it turns the long s
     * (U+017F) into S.
     */
    public static String capitals(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= 'a' && chars[i] <= 'z') {
                chars[i] = Character.toUpperCase(chars[i]);
            }
        }
        return new String(chars);
    }

    /** Returns the length of the text in Unicode code points. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Parses a whole number from ASCII digits. Returns empty unless it is a number from {@code min} to {@code max}. */
    public static Optional<Integer> number(String digits, int min, int max) {
        Matcher matcher = WHOLE_NUMBER.matcher(digits);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        long number = Long.parseLong(matcher.group(1));
        return number >= min && number <= max ? Optional.of((int) number) : Optional.empty();
    }

    /** Returns the number followed by the singular or plural noun, as in "1 try" or "3 tries". */
    public static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    /**
     * Makes a line of untrusted text safe to display. A question mark replaces each control character (except tab),
     * each Unicode line or paragraph separator, and each character that changes the direction of the text.
     */
    public static String harmless(String line) {
        return line.replaceAll("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069&&[^\\t]]", "?");
    }

    /**
     * Returns the start of a user's input, short enough to quote in a one-line message. Control characters are replaced
     * with question marks.
     */
    public static String excerpt(String text) {
        StringBuilder excerpt = new StringBuilder();
        text.codePoints()
                .limit(EXCERPT_LENGTH)
                .forEach(c -> excerpt.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return length(text) > EXCERPT_LENGTH ? excerpt + "..." : excerpt.toString();
    }
}
