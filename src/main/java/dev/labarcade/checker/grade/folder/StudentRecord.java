package dev.labarcade.checker.grade.folder;

import java.util.List;
import java.util.Map;

/**
 * One student's entry in students.json. The component names are the keys of the stored JSON.
 *
 * @param fileName the name of the student's feedback page and of their folder of source files
 * @param feedbackPath the path of the student's feedback file inside feedback.zip, or an empty string if the learning
 *     platform accepts no feedback file
 * @param found the checker's results for the student's row of grades.csv, before any edits by the teacher. The keys are
 *     the column headings.
 * @param needsATypedMark whether the student gets no mark until the teacher enters one; see
 *     {@link GradeRow#needsATypedMark}
 * @param versions every version of the student's row that has been written to grades.csv, oldest first
 * @param uploaded the marks that have been written into upload.csv for this student
 */
public record StudentRecord(
        String name,
        String id,
        String fileName,
        String feedbackPath,
        Map<String, String> found,
        boolean needsATypedMark,
        List<Version> versions,
        List<String> uploaded) {
    /**
     * A snapshot of one student's row, taken when the checker writes grades.csv. The checker later finds the teacher's
     * edits by comparing the row in the file with its snapshot.
     *
     * <p>Old snapshots are kept too. A teacher may leave grades.csv open while the checker rewrites it, and then save
     * the outdated rows. Compared with the newest snapshots, those rows would wrongly look edited.
     *
     * @param number identifies this snapshot within the results folder. It is also written into the row, in the column
     *     "row-version".
     * @param typed the columns whose cells the teacher had edited
     */
    public record Version(int number, Map<String, String> cells, List<String> typed) {
        String cell(String column) {
            return cells.getOrDefault(column, "");
        }
    }
}
