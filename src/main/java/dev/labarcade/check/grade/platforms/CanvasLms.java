package dev.labarcade.check.grade.platforms;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code lastfirst_[LATE_]USER_ATTACHMENT_FILE}, or {@code [LATE_]anon_ID_ATTACHMENT_FILE}. A text or a link has no attachment's number. */
final class CanvasLms implements Platform {
    private static final String REST = "_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>[^/]+)";
    private static final List<Pattern> PATHS = List.of(
            Pattern.compile("(?<late>(?i:LATE)_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + REST),
            Pattern.compile("(?<name>[^/]*?)_(?<late>(?i:LATE)_)?(?<id>\\d+)" + REST));

    /** What Canvas puts before the first dot of a name that was handed in before. */
    private static final Pattern RENAMED =
            Pattern.compile("^([^.]*?)-(?:\\d{1,2}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.)");

    @Override
    public Optional<HandIn> read(String path) {
        return PATHS.stream()
                .map(form -> form.matcher(path))
                .filter(Matcher::matches)
                .findFirst()
                .map(parts -> new HandIn(
                        new Student(parts.group("name"), parts.group("id")),
                        parts.group("file"),
                        "",
                        parts.group("late") != null,
                        parts.group("number") == null
                                ? ""
                                : String.join(
                                        "_",
                                        parts.group("name"),
                                        parts.group("id"),
                                        parts.group("number"),
                                        "feedback.txt")));
    }

    /** With part-1.c and part-2.c but no part.c, the numbers are the student's own. A lone one may be too, so an include finds it by either name. */
    @Override
    public List<String> namesOf(String file, List<String> all) {
        String original = originalOf(file);
        if (!all.contains(original)
                && all.stream()
                                .filter(other -> originalOf(other).equals(original))
                                .distinct()
                                .count()
                        > 1) {
            return List.of(file);
        }
        return file.equals(original) || all.contains(original) || file.matches(".*\\.(java|py|zip)")
                ? List.of(original)
                : List.of(original, file);
    }

    private static String originalOf(String file) {
        return RENAMED.matcher(file).replaceFirst("$1");
    }
}
