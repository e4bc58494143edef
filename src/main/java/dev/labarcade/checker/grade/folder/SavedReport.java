package dev.labarcade.checker.grade.folder;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of a student's feedback that come from the checker. They are saved, so that a page can be written again without
 * running the program.
 *
 * @param overview what is true of the program as a whole, such as the compiler's errors
 * @param reasons why a rule fails or a standard is not met, by its id
 * @param toLookAt the unread lines and the games by which a person can decide the unknown rules
 * @param listing the source, with its lines numbered
 */
public record SavedReport(String overview, Map<String, String> reasons, String toLookAt, String listing) {
    /** Returns a student's report, which is empty if the teacher added their row. */
    public static SavedReport read(ResultsFolder folder, String fileName) throws IOException {
        Optional<byte[]> content = folder.read(pathOf(fileName));
        if (content.isEmpty()) {
            return new SavedReport("", Map.of(), "", "");
        }
        return JsonFiles.read(SavedReport.class, content.get(), folder.pathOf(ResultsFolder.RECORDS));
    }

    public void write(ResultsFolder folder, String fileName) throws IOException {
        folder.write(pathOf(fileName), JsonFiles.write(this));
    }

    private static String pathOf(String fileName) {
        return ResultsFolder.RECORDS + "reports/" + fileName + ".json";
    }
}
