package dev.labarcade.engine.text;

import java.util.regex.Pattern;

/** Helps to write CSV files that a spreadsheet opens correctly and safely. */
public final class CsvUtils {

    /**
     * The byte-order mark that starts a CSV file. Without the mark, Excel decodes the file with the computer's default
     * encoding instead of UTF-8.
     */
    public static final String START_OF_FILE = "\uFEFF";

    private static final String FORMULA_AHEAD = "(?=[\\s\\p{Z}\"]*[=+\\-@＝＋－＠])";

    /**
     * Matches each position in a cell's text where a spreadsheet would see the start of a formula. A formula can start
     * at the beginning of the text. It can also start after a semicolon, because many spreadsheets begin a new cell at
     * every semicolon, even inside quotes.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|;)" + FORMULA_AHEAD);

    private static final Pattern GUARDED_FORMULA = Pattern.compile("(^|;)'" + FORMULA_AHEAD);

    private CsvUtils() {}

    /** Returns the cell's text with an apostrophe before anything that a spreadsheet would treat as a formula. */
    public static String asText(Object cell) {
        return FORMULA.matcher(cell.toString()).replaceAll("$1'");
    }

    /** Removes the apostrophes that {@link #asText} inserted. */
    public static String fromText(String cell) {
        return GUARDED_FORMULA.matcher(cell).replaceAll("$1");
    }

    /**
     * Puts an apostrophe before an all-digit name, such as a student id, that a spreadsheet would otherwise alter. For
     * example, a spreadsheet turns 007 into 7, and rounds numbers of 12 or more digits.
     */
    public static String asName(String name) {
        return name.matches("0\\d+|\\d{12,}") ? "'" + name : name;
    }
}
