package dev.labarcade.checker.grade.platforms;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** {@code Assignment_user_attempt_2026-03-09-10-15-00_FILE}, and a {@code .txt} of that name for each attempt. */
final class Blackboard implements LearningPlatform {
    private static final Pattern PATH =
            Pattern.compile("(?<start>[^/]+_[^/]+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");

    /** The assignment's title and the underscore after it: what all the names start with. Both title and user may have underscores. */
    private final String title;

    Blackboard(List<String> paths) {
        String shared = StringUtils.getCommonPrefix(paths.stream()
                .map(PATH::matcher)
                .filter(Matcher::matches)
                .map(parts -> parts.group("start"))
                .toArray(String[]::new));
        this.title = shared.substring(0, shared.lastIndexOf('_') + 1);
    }

    @Override
    public Optional<HandIn> read(String path) {
        return Optional.of(PATH.matcher(path))
                .filter(parts -> parts.matches() && path.startsWith(title))
                .map(parts -> {
                    String user = parts.group("start")
                            .substring(title.isEmpty() ? parts.group("start").lastIndexOf('_') + 1 : title.length());
                    return new HandIn(
                            new Submitter(user, user),
                            Objects.toString(parts.group("file"), ""),
                            parts.group("time"),
                            false,
                            "");
                });
    }
}
