package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.run.CheckTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The headings of grades.csv. Each rule and standard also has a column, under its id. */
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

    /** What stands in the cell of a rule or a standard that a person must decide. */
    public static final String UNKNOWN = "?";

    private GradeColumns() {}

    /** Returns the columns in the order of a new file. The row's version, which comes last, is not among them. */
    static List<String> of(CheckTask task) {
        List<String> columns = new ArrayList<>(List.of(STUDENT, ID, POINTS, OF));
        task.rules().forEach(rule -> columns.add(rule.id()));
        columns.addAll(List.of(NOTE, MARK));
        if (!task.coursework().checks().stages(task.setup()).isEmpty()) {
            columns.add(STAGE);
        }
        task.standards().forEach(standard -> columns.add(standard.id()));
        columns.add(COMMENT);
        return columns;
    }

    /** Returns whether a column holds the credit for a rule or a standard. */
    static boolean isCriterion(String column) {
        return !Set.of(STUDENT, ID, POINTS, OF, NOTE, MARK, STAGE, COMMENT).contains(column);
    }
}
