package dev.labarcade.checker.grade.platforms;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses Moodle's paths, which have the form {@code Full Name_ID_assignsubmission_file/FILE}. In a group assignment,
 * the name and id are those of the group, and Moodle's default group has no id.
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
        // Underscores in the student's name become spaces, because Moodle splits the folder's name at underscores.
        String folder = student.name().replace('_', ' ') + (student.id().isEmpty() ? "" : "_" + student.id())
                + "_assignsubmission_file/";
        return Optional.of(new HandIn(student, parts.group("file"), "", false, folder + "feedback.txt"));
    }
}
