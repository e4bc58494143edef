package dev.labarcade.checker.grade.platforms;

import java.util.List;
import java.util.Optional;

/** One learning platform's way to name the files in its download. */
public interface LearningPlatform {
    /**
     * What a path in a download says.
     *
     * @param file the path that the student gave it; empty for one of the platform's own
     * @param attempt of a student's files, only those with the greatest count
     * @param feedback the path under which the platform takes feedback back; empty if it does not
     */
    record HandIn(Submitter student, String file, String attempt, boolean isLate, String feedback) {}

    /** Nothing if the path is not in this platform's form. */
    Optional<HandIn> read(String path);

    /** Whether the platform adds this file to every download. */
    default boolean isItsOwn(String path) {
        return false;
    }

    /** The names by which a student's other files may know this one, given the names of them all. */
    default List<String> namesOf(String file, List<String> all) {
        return List.of(file);
    }

    /** The platforms, for a download with these paths. Canvas is last, since its form is the loosest. */
    static List<LearningPlatform> allFor(List<String> paths) {
        return List.of(new Moodle(), new Blackboard(paths), new Brightspace(), new CanvasLms());
    }
}
