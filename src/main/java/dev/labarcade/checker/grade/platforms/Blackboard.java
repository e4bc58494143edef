package dev.labarcade.checker.grade.platforms;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Parses Blackboard's file names, which look like {@code Assignment_user_attempt_2026-03-09-10-15-00_FILE}. For each
 * attempt, Blackboard also adds a file of its own, whose name ends in {@code .txt} instead of {@code _FILE}.
 */
final class Blackboard implements LearningPlatform {
    private static final Pattern PATH =
            Pattern.compile("(?<start>[^/]+_[^/]+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");

    /**
     * The assignment's title, followed by an underscore. This prefix is taken from the text that all the file names
     * start with. One file name does not show where the title ends, because both the title and the username after it
     * may contain underscores.
     */
    private final String titlePrefix;

    Blackboard(List<String> paths) {
        String shared = StringUtils.getCommonPrefix(paths.stream()
                .map(PATH::matcher)
                .filter(Matcher::matches)
                .map(parts -> parts.group("start"))
                .toArray(String[]::new));
        this.titlePrefix = shared.substring(0, shared.lastIndexOf('_') + 1);
    }

    @Override
    public Optional<HandIn> parse(String path) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches() || !path.startsWith(titlePrefix)) {
            return Optional.empty();
        }
        String start = parts.group("start");
        String user = start.substring(titlePrefix.isEmpty() ? start.lastIndexOf('_') + 1 : titlePrefix.length());
        String file = Objects.toString(parts.group("file"), "");
        return Optional.of(new HandIn(new Submitter(user, user), file, parts.group("time"), false, ""));
    }
}
