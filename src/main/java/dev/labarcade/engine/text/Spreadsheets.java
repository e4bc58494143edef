package dev.labarcade.engine.text;

import java.util.regex.Pattern;

/** What a CSV file needs to open rightly in a spreadsheet. */
public final class Spreadsheets {

    /** Without a byte-order mark, Excel takes UTF-8 for the computer's own encoding. */
    public static final String START_OF_FILE = "\uFEFF";

    private static final String FORMULA_AHEAD = "(?=[\\s\\p{Z}\"]*[=+\\-@＝＋－＠])";

    /** Where a formula could start. Many spreadsheets also split a line at each semicolon, quoted or not. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)" + FORMULA_AHEAD);

    private static final Pattern GUARDED_FORMULA = Pattern.compile("(^|;)'" + FORMULA_AHEAD);

    private Spreadsheets() {}

    /** The cell, with an apostrophe before anything that would be taken for a formula. */
    public static String asText(Object cell) {
        return FORMULA.matcher(cell.toString()).replaceAll("$1'");
    }

    /** Takes out the apostrophes that {@link #asText} put in. */
    public static String fromText(String cell) {
        return GUARDED_FORMULA.matcher(cell).replaceAll("$1");
    }

    /** A name of digits, with an apostrophe before it if a spreadsheet would drop its leading zeros or round it. */
    public static String asName(String name) {
        return name.matches("0\\d+|\\d{12,}") ? "'" + name : name;
    }
}
