package dev.labarcade.checker.grade.sheet;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The learning platform that a grade sheet comes from. The platform determines where the sheet states the maximum mark,
 * and which columns are uploaded.
 */
enum GradeSheetPlatform {
    MOODLE,
    CANVAS,
    BLACKBOARD,
    BRIGHTSPACE,
    /** A sheet that comes from no known platform, such as one that the teacher made. */
    OTHER;

    static final String MOODLE_MAXIMUM_HEADING = "Maximum grade";

    /** Matches Moodle's identifier for a student, such as "Participant 56", in any language. Group 1 is the number. */
    static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[\\p{L}\\p{M}/*:_ .()\\h-]*?\\h?(\\d+)");

    /**
     * Matches a login name such as "s1234567" or "AB123". {@link #PARTICIPANT} alone would mistake these names for
     * Moodle identifiers such as "Participant 56".
     */
    private static final Pattern LOGIN = Pattern.compile("([a-z]+|[A-Za-z]{1,4})\\d+");

    private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile(".* \\(\\d+\\)");
    private static final Pattern BLACKBOARD_ASSIGNMENT = Pattern.compile(".*(\\[Total Pts:.*|\\|\\d+)");
    private static final Pattern BRIGHTSPACE_ASSIGNMENT = Pattern.compile(".*(<.*>| Numerator| Denominator| Symbol)");

    /** Detects which platform a grade sheet comes from. {@code column} is the index of the column for the marks. */
    static GradeSheetPlatform of(CsvTable table, int column) {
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
        return table.hasColumn(MOODLE_MAXIMUM_HEADING) || (listsParticipants && couldBeAWorksheet) ? MOODLE : OTHER;
    }

    /** Returns the students' rows of a Moodle worksheet. Rows that the teacher added, such as totals, are left out. */
    static List<List<String>> participantsIn(CsvTable table) {
        int identifierColumn = identifierColumnOf(table);
        return table.body().stream()
                .filter(row -> isAParticipant(CsvTable.cell(row, identifierColumn)))
                .toList();
    }

    /**
     * Returns the index of a Moodle worksheet's column of identifiers, such as "Participant 56". If no column is headed
     * "Identifier", the first column is assumed.
     */
    static int identifierColumnOf(CsvTable table) {
        return Math.max(0, table.columnNamed("Identifier"));
    }

    private static boolean isAParticipant(String cell) {
        return PARTICIPANT.matcher(cell).matches() && !LOGIN.matcher(cell).matches();
    }

    /**
     * Returns the "Points Possible" row, in which Canvas gives each assignment's maximum mark. If the sheet is not in
     * English, the row is recognised by its indented first cell and its empty id cell.
     */
    static Optional<List<String>> pointsPossibleIn(CsvTable table) {
        return table.body().stream()
                .limit(3)
                .filter(GradeSheetPlatform::isPointsPossible)
                .findFirst();
    }

    private static boolean isPointsPossible(List<String> row) {
        boolean isIndented = row.get(0).startsWith("    ") && !row.get(0).isBlank();
        return CsvTable.cell(row, 0).equalsIgnoreCase("Points Possible")
                || (isIndented && CsvTable.cell(row, 1).isEmpty());
    }

    static boolean isStudentRow(List<String> row) {
        return !isPointsPossible(row) && !(CsvTable.cell(row, 0) + CsvTable.cell(row, 1)).isEmpty();
    }

    /**
     * Returns whether a column of the grade sheet is copied to upload.csv, the file that the teacher uploads. The
     * columns of other assignments are left out, because they could overwrite grades that were changed on the platform
     * after the sheet was downloaded.
     */
    boolean isUploaded(CsvTable table, int column) {
        String title = CsvTable.cell(table.heading(), column);
        return switch (this) {
            case CANVAS -> column < identifyingColumnsOfCanvas(table);
            case BLACKBOARD -> !BLACKBOARD_ASSIGNMENT.matcher(title).matches();
            case BRIGHTSPACE -> !BRIGHTSPACE_ASSIGNMENT.matcher(title).matches();
            case MOODLE, OTHER -> true;
        };
    }

    /**
     * Returns how many columns at the left of a Canvas sheet identify the student. The last of these columns is
     * "Section". If no column has that heading, all the columns before the first assignment are counted.
     */
    private static int identifyingColumnsOfCanvas(CsvTable table) {
        if (table.hasColumn("Section")) {
            return table.columnNamed("Section") + 1;
        }
        return (int) table.heading().stream()
                .takeWhile(CANVAS_ASSIGNMENT.asMatchPredicate().negate())
                .count();
    }
}
