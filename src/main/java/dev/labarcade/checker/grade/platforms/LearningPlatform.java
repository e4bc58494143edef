package dev.labarcade.checker.grade.platforms;

import java.util.List;
import java.util.Optional;

/** Parses the names that one learning platform, such as Moodle, gives to the files in a download of submissions. */
public interface LearningPlatform {
    /**
     * The information that a platform has encoded in the path of one submitted file.
     *
     * @param file the student's own path for the file, such as "main.c". It is an empty string for a file that the
     *     platform added, such as Blackboard's summary of an attempt.
     * @param attempt a key that sorts a student's attempts from oldest to newest; only the newest attempt is marked
     * @param feedbackPath where to put the student's feedback file inside feedback.zip, which the teacher uploads to
     *     the learning platform. It is an empty string if the platform accepts no feedback file.
     */
    record HandIn(Submitter student, String file, String attempt, boolean isLate, String feedbackPath) {}

    /**
     * Parses a path from a download. Returns an empty result if the path does not follow this platform's naming scheme.
     */
    Optional<HandIn> parse(String path);

    /**
     * Returns whether the platform itself adds this file to every download, like Brightspace's index.html. The file
     * then belongs to no student.
     */
    default boolean isGeneratedFile(String path) {
        return false;
    }

    /**
     * Returns the names that a file may have had before the platform renamed it. The original name matters because the
     * student's other source files use it in their includes or imports.
     *
     * @param all the names of all the files in the student's submission
     */
    default List<String> originalNames(String file, List<String> all) {
        return List.of(file);
    }

    /**
     * Returns a parser for each platform, in the order in which to try them on a download with the given paths. Canvas
     * comes last, because its pattern would also match some names from other platforms.
     */
    static List<LearningPlatform> allFor(List<String> paths) {
        return List.of(new Moodle(), new Blackboard(paths), new Brightspace(), new CanvasLms());
    }
}
