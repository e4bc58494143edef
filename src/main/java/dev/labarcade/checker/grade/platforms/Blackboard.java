package dev.labarcade.checker.grade.platforms;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Parses Blackboard's file names, such as {@code Lab1_ann_attempt_2026-03-09-10-15-00_main.c} for Ann's main.c. For
 * each attempt, Blackboard also adds a file of its own, such as {@code Lab1_ann_attempt_2026-03-09-10-15-00.txt}.
 */
final class Blackboard implements LearningPlatform {
    private static final Pattern PATH =
            Pattern.compile("(?<start>[^/]+_[^/]+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");

    /** The assignment's title and an underscore, such as "Lab_1_". Every submitted file's name starts with it. */
    private final String titlePrefix;

    Blackboard(List<String> paths) {
        // Titles and usernames may both contain underscores, so in "Lab_1_ann_lee" the title could be "Lab", "Lab_1" or
        // "Lab_1_ann". To find where the title ends, take the text that all the file names start with.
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
