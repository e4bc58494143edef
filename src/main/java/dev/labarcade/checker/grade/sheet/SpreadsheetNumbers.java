package dev.labarcade.checker.grade.sheet;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads and writes numbers as spreadsheets do, with a decimal point or a decimal comma. */
public final class SpreadsheetNumbers {
    private static final Pattern PLAIN = Pattern.compile("\\d{1,9}([.,]\\d{1,20})?|[.,]\\d{1,20}");
    private static final Pattern GROUPED_WITH_POINT = Pattern.compile("\\d{1,3}([,'\\h]\\d{3}){1,2}\\.\\d{1,20}");
    private static final Pattern GROUPED_WITH_COMMA = Pattern.compile("\\d{1,3}([.\\h]\\d{3}){1,2},\\d{1,20}");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    private SpreadsheetNumbers() {}

    /** Returns the number in a cell, or an empty result if the cell is negative or is not a number. */
    public static Optional<BigDecimal> parse(String cell) {
        String plain = cell;
        if (GROUPED_WITH_POINT.matcher(cell).matches()) {
            plain = cell.replaceAll("[^\\d.]", "");
        } else if (GROUPED_WITH_COMMA.matcher(cell).matches()) {
            plain = cell.replaceAll("[^\\d,]", "");
        }
        if (!PLAIN.matcher(plain).matches()) {
            return Optional.empty();
        }
        return Optional.of(new BigDecimal(plain.replace(',', '.')).stripTrailingZeros());
    }

    /** Returns whether the comma or point in a cell has two readings. For example, "1,000" could mean 1 or 1000. */
    static boolean isAmbiguous(String cell) {
        return AMBIGUOUS.matcher(cell).matches();
    }

    /** Formats a number without trailing zeros, using a point and not a comma before any decimals. */
    public static String format(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
