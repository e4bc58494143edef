package dev.labarcade.engine.text;

import java.util.regex.Pattern;

/** Helps to write CSV files that a spreadsheet opens correctly and safely. */
public final class Spreadsheets {

    /**
     * The byte-order mark that starts a CSV file. Without the mark, Excel reads UTF-8 as the computer's local encoding.
     */
    public static final String START_OF_FILE = "\uFEFF";

    private static final String FORMULA_AHEAD = "(?=[\\s\\p{Z}\"]*[=+\\-@＝＋－＠])";

    /**
     * Matches each place in a cell where a formula could start. That includes after a semicolon, because many
     * spreadsheets split a line at every semicolon, even inside quotes.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|;)" + FORMULA_AHEAD);

    private static final Pattern GUARDED_FORMULA = Pattern.compile("(^|;)'" + FORMULA_AHEAD);

    private Spreadsheets() {}

    /** Returns the cell's text with an apostrophe before anything that a spreadsheet would treat as a formula. */
    public static String asText(Object cell) {
        return FORMULA.matcher(cell.toString()).replaceAll("$1'");
    }

    /** Removes the apostrophes that {@link #asText} inserted. */
    public static String fromText(String cell) {
        return GUARDED_FORMULA.matcher(cell).replaceAll("$1");
    }

    /**
     * Returns the name with an apostrophe in front if it consists of digits that a spreadsheet would change, by
     * dropping leading zeros or by rounding. Returns any other name unchanged.
     */
    public static String asName(String name) {
        return name.matches("0\\d+|\\d{12,}") ? "'" + name : name;
    }
}
