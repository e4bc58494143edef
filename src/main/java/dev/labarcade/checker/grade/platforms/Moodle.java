package dev.labarcade.checker.grade.platforms;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code Full Name_ID_assignsubmission_file/FILE}. In a group assignment the name and id are the group's, and the default group has no id. */
final class Moodle implements LearningPlatform {
    private static final Pattern PATH = Pattern.compile(
            "(?<name>[^/]+?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)", Pattern.DOTALL);

    @Override
    public Optional<HandIn> read(String path) {
        return Optional.of(PATH.matcher(path)).filter(Matcher::matches).map(parts -> {
            Submitter student = new Submitter(parts.group("name"), Objects.toString(parts.group("id"), ""));
            // Moodle splits the name at its underscores.
            String folder = student.name().replace('_', ' ') + (student.id().isEmpty() ? "" : "_" + student.id())
                    + "_assignsubmission_file/";
            return new HandIn(student, parts.group("file"), "", false, folder + "feedback.txt");
        });
    }
}
