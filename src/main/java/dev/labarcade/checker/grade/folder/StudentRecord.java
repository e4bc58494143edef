package dev.labarcade.checker.grade.folder;

import java.util.List;
import java.util.Map;

/**
 * One student's entry in students.json. The component names are the keys of the stored JSON.
 *
 * @param fileName the name of the student's feedback page and of their folder of source files
 * @param feedbackPath the path that the learning platform expects for this student in feedback.zip, or an empty string
 *     if the platform accepts no feedback file
 * @param found the values that the checker gave the student's cells, keyed by column heading
 * @param needsATypedMark whether the teacher had withheld the mark, by emptying its cell, in a folder of format 1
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
     * A row of grades.csv as one run wrote it. A cell that later differs from this version was typed by the teacher.
     * Older versions are kept because a spreadsheet may save a copy of the file that it opened before a later run.
     *
     * @param number the version's number, which is unique in the folder and appears in the row-version column
     * @param typed the columns whose cells the teacher had typed
     */
    public record Version(int number, Map<String, String> cells, List<String> typed) {
        String cell(String column) {
            return cells.getOrDefault(column, "");
        }
    }
}
