package dev.labarcade.checker.grade.folder;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of a student's feedback page that come from the checker. They are saved so that the page can be regenerated
 * without running the student's program again.
 *
 * @param overview remarks on the program as a whole, such as the compiler's errors
 * @param reasons the explanation of each failed rule or unmet standard, keyed by its id
 * @param toLookAt samples of the program's output, which help the teacher to decide the rules that the checker could
 *     not judge
 * @param listing the source code, with line numbers
 */
public record SavedFeedbackParts(String overview, Map<String, String> reasons, String toLookAt, String listing) {
    public static final SavedFeedbackParts EMPTY = new SavedFeedbackParts("", Map.of(), "", "");

    /**
     * Reads the saved parts of a student's feedback page. Returns {@link #EMPTY} if none are saved, for example for a
     * student whom the teacher added to grades.csv by hand.
     */
    public static SavedFeedbackParts read(ResultsFolder folder, String fileName) throws IOException {
        Optional<byte[]> content = folder.read(pathOf(fileName));
        if (content.isEmpty()) {
            return EMPTY;
        }
        return JsonSerializer.read(SavedFeedbackParts.class, content.get(), folder.pathOf(ResultsFolder.RECORDS));
    }

    public void write(ResultsFolder folder, String fileName) throws IOException {
        folder.write(pathOf(fileName), JsonSerializer.write(this));
    }

    private static String pathOf(String fileName) {
        return ResultsFolder.RECORDS + "reports/" + fileName + ".json";
    }
}
