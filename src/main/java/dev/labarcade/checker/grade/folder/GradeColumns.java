package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.run.CheckSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Defines the column headings of grades.csv. Each rule and coding standard also has a column, headed by its id. */
public final class GradeColumns {
    public static final String STUDENT = "student";
    public static final String ID = "id";
    public static final String POINTS = "points";
    public static final String OF = "of";
    public static final String NOTE = "note";
    public static final String MARK = "mark";
    public static final String STAGE = "stage";
    public static final String COMMENT = "comment";
    public static final String VERSION = "row-version";

    /**
     * The value shown in grades.csv for a rule or coding standard that the checker could not judge. The teacher must
     * decide it.
     */
    public static final String UNKNOWN = "?";

    private GradeColumns() {}

    /** Returns the column headings of a new grades.csv, in order. The last column, row-version, is not included. */
    static List<String> of(CheckSpec spec) {
        List<String> columns = new ArrayList<>(List.of(STUDENT, ID, POINTS, OF));
        spec.rules().forEach(rule -> columns.add(rule.id()));
        columns.addAll(List.of(NOTE, MARK));
        if (!spec.coursework().checks().stages(spec.setup()).isEmpty()) {
            columns.add(STAGE);
        }
        spec.standards().forEach(standard -> columns.add(standard.id()));
        columns.add(COMMENT);
        return columns;
    }

    /** Returns whether a column holds the score, from 0 to 1, for one rule or coding standard. */
    static boolean isCriterion(String column) {
        return !Set.of(STUDENT, ID, POINTS, OF, NOTE, MARK, STAGE, COMMENT).contains(column);
    }
}
