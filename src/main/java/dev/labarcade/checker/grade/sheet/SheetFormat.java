package dev.labarcade.checker.grade.sheet;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The platform that a sheet comes from, which decides where its full mark is and which columns are sent back. */
enum SheetFormat {
    MOODLE,
    CANVAS,
    BLACKBOARD,
    BRIGHTSPACE,
    /** A sheet of the teacher's own. */
    OTHER;

    static final String MOODLES_MAXIMUM = "Maximum grade";

    /** Moodle writes "Participant 56", in the site's language. */
    static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[\\p{L}\\p{M}/*:_ .()\\h-]*?\\h?(\\d+)");

    /** A login such as "s1234567" or "AB123" is a word and a number too, but is not Moodle's. */
    private static final Pattern LOGIN = Pattern.compile("([a-z]+|[A-Za-z]{1,4})\\d+");

    private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile(".* \\(\\d+\\)");
    private static final Pattern BLACKBOARD_ASSIGNMENT = Pattern.compile(".*(\\[Total Pts:.*|\\|\\d+)");
    private static final Pattern BRIGHTSPACE_ASSIGNMENT = Pattern.compile(".*(<.*>| Numerator| Denominator| Symbol)");

    /** Recognises the sheet whose marks go into this column. */
    static SheetFormat of(CsvTable table, int column) {
        String title = CsvTable.cell(table.heading(), column);
        boolean hasCanvasHeading = table.hasColumn("Student") && table.hasColumn("ID") && table.hasColumn("Section");
        if (hasCanvasHeading || pointsPossibleIn(table).isPresent()) {
            return CANVAS;
        }
        if (table.hasColumn("End-of-Line Indicator")
                || table.hasColumn("OrgDefinedId")
                || title.contains("MaxPoints:")) {
            return BRIGHTSPACE;
        }
        if (BLACKBOARD_ASSIGNMENT.matcher(title).matches()) {
            return BLACKBOARD;
        }
        boolean listsParticipants =
                2 * participantsIn(table).size() > table.body().size();
        boolean couldBeAWorksheet =
                table.hasColumn("Identifier") || column + 1 < table.heading().size();
        return table.hasColumn(MOODLES_MAXIMUM) || (listsParticipants && couldBeAWorksheet) ? MOODLE : OTHER;
    }

    /** Returns the rows of a Moodle worksheet without any that the teacher has added, such as a row of totals. */
    static List<List<String>> participantsIn(CsvTable table) {
        int identifiers = identifiersIn(table);
        return table.body().stream()
                .filter(row -> isAParticipant(CsvTable.cell(row, identifiers)))
                .toList();
    }

    /** Returns the column of a Moodle worksheet that has "Participant 56". It is the first, unless it has been moved. */
    static int identifiersIn(CsvTable table) {
        return Math.max(0, table.columnNamed("Identifier"));
    }

    private static boolean isAParticipant(String cell) {
        return PARTICIPANT.matcher(cell).matches() && !LOGIN.matcher(cell).matches();
    }

    /** Returns the row in which Canvas gives each assignment's full mark. In every language it is indented and has no id. */
    static Optional<List<String>> pointsPossibleIn(CsvTable table) {
        return table.body().stream()
                .limit(3)
                .filter(SheetFormat::isPointsPossible)
                .findFirst();
    }

    private static boolean isPointsPossible(List<String> row) {
        boolean isIndented = row.get(0).startsWith("    ") && !row.get(0).isBlank();
        return CsvTable.cell(row, 0).equalsIgnoreCase("Points Possible")
                || (isIndented && CsvTable.cell(row, 1).isEmpty());
    }

    static boolean isOfAStudent(List<String> row) {
        return !isPointsPossible(row) && !(CsvTable.cell(row, 0) + CsvTable.cell(row, 1)).isEmpty();
    }

    /** Returns whether a column goes into the upload. Sending another assignment's column would undo its newer grades. */
    boolean sendsBack(CsvTable table, int column) {
        String title = CsvTable.cell(table.heading(), column);
        return switch (this) {
            case CANVAS -> column < identifyingColumnsOfCanvas(table);
            case BLACKBOARD -> !BLACKBOARD_ASSIGNMENT.matcher(title).matches();
            case BRIGHTSPACE -> !BRIGHTSPACE_ASSIGNMENT.matcher(title).matches();
            case MOODLE, OTHER -> true;
        };
    }

    /** Counts the columns up to "Section", or else those before the first assignment. */
    private static int identifyingColumnsOfCanvas(CsvTable table) {
        if (table.hasColumn("Section")) {
            return table.columnNamed("Section") + 1;
        }
        return (int) table.heading().stream()
                .takeWhile(CANVAS_ASSIGNMENT.asMatchPredicate().negate())
                .count();
    }
}
