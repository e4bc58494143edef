package dev.labarcade.checker.grade.platforms;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses Moodle's paths, which look like {@code Full Name_ID_assignsubmission_file/FILE}. In a group assignment, the
 * path has the group's name and id instead of the student's. The id is missing for Moodle's "Default group".
 */
final class Moodle implements LearningPlatform {
    private static final Pattern PATH = Pattern.compile(
            "(?<name>[^/]+?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)", Pattern.DOTALL);

    @Override
    public Optional<HandIn> parse(String path) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Submitter student = new Submitter(parts.group("name"), Objects.toString(parts.group("id"), ""));
        // When the feedback is uploaded, Moodle splits this folder name at underscores to find the name and the id. Any
        // underscore inside the student's name must therefore become a space.
        String folder = student.name().replace('_', ' ') + (student.id().isEmpty() ? "" : "_" + student.id())
                + "_assignsubmission_file/";
        return Optional.of(new HandIn(student, parts.group("file"), "", false, folder + "feedback.txt"));
    }
}
