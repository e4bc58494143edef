package dev.labarcade.checker.grade.folder;

import java.util.List;
import java.util.Map;

/**
 * All that the folder remembers about one student, apart from the checker's report.
 *
 * @param fileName the name of the student's page and of their folder of sources
 * @param feedbackPath the path under which their platform takes feedback back; empty if it does not
 * @param found the cells as the checker filled them in, by column
 * @param needsATypedMark whether the teacher had emptied the mark in a folder of format 1, where that was how to withhold it
 * @param versions the row as each run has written it, oldest first
 * @param uploaded the marks that have been put into the platform's sheet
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
     * A row of grades.csv as one run wrote it. A cell that comes back different has been typed by the teacher. Comparing with
     * the row's own version keeps that true if the file stays open in a spreadsheet while later runs write it.
     *
     * @param number unique in the folder, and written into the row
     * @param typed the columns whose cells the teacher had typed
     */
    public record Version(int number, Map<String, String> cells, List<String> typed) {
        String cell(String column) {
            return cells.getOrDefault(column, "");
        }
    }
}
