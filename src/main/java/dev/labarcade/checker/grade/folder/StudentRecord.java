package dev.labarcade.checker.grade.folder;

import java.util.List;
import java.util.Map;

/**
 * One student's entry in students.json. The component names are the keys of the stored JSON.
 *
 * @param fileName the name of the student's feedback page and of their folder of source files
 * @param feedbackPath the path that the learning platform expects for this student in feedback.zip, or an empty string
 *     if the platform accepts no feedback file
 * @param found the checker's own values for the student's row of grades.csv, keyed by column heading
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
     * A row of grades.csv as one run of the checker wrote it. The checker detects the teacher's edits by comparing each
     * row in the file with the version that the row came from.
     *
     * <p>Earlier versions are kept because a teacher may leave grades.csv open while the checker runs again, and then
     * save outdated rows. Compared with the latest version, those rows would wrongly look edited.
     *
     * @param number the version's number, which is unique in the folder and appears in the row-version column
     * @param typed the columns whose cells the teacher had edited
     */
    public record Version(int number, Map<String, String> cells, List<String> typed) {
        String cell(String column) {
            return cells.getOrDefault(column, "");
        }
    }
}
