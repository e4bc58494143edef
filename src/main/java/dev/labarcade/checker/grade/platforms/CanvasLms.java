package dev.labarcade.checker.grade.platforms;

import dev.labarcade.checker.build.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code lastfirst_[LATE_]USER_ATTACHMENT_FILE}, or {@code [LATE_]anon_ID_ATTACHMENT_FILE}. A text or a link has no attachment's number. */
final class CanvasLms implements LearningPlatform {
    private static final String REST = "_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>[^/]+)";
    private static final List<Pattern> PATHS = List.of(
            Pattern.compile("(?<late>(?i:LATE)_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + REST),
            Pattern.compile("(?<name>[^/]*?)_(?<late>(?i:LATE)_)?(?<id>\\d+)" + REST));

    /** A group's name keeps its underscores, so the number in {@code team_1_USER_ATTACHMENT_FILE} is not a user's. */
    private static final Pattern NUMBERED_GROUP = Pattern.compile(
            "(?!anon_)(?<name>(?:(?!_\\d+_)[^/])+_\\d{1,2})_(?<late>(?i:LATE)_)?(?<id>\\d{1,18})_(?<number>\\d{1,18})_(?<file>[^/]+)");

    /** What Canvas puts before the first dot of a name that was handed in before. */
    private static final Pattern RENAMED =
            Pattern.compile("^([^.]*?)-(?:\\d{1,2}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.)");

    @Override
    public Optional<HandIn> read(String path) {
        Matcher group = NUMBERED_GROUP.matcher(path);
        // A file's own name may start with a number too, but an attachment's number is larger than a user's.
        if (group.matches() && Long.parseLong(group.group("number")) > Long.parseLong(group.group("id"))) {
            return Optional.of(handInOf(group));
        }
        for (Pattern form : PATHS) {
            Matcher parts = form.matcher(path);
            if (parts.matches()) {
                return Optional.of(handInOf(parts));
            }
        }
        return Optional.empty();
    }

    private static HandIn handInOf(Matcher parts) {
        Submitter student = new Submitter(parts.group("name"), parts.group("id"));
        return new HandIn(student, parts.group("file"), "", parts.group("late") != null, feedbackPathOf(parts));
    }

    /** Canvas shows feedback under the name of the file that it is attached to, so only a source file or a zip will do. */
    private static String feedbackPathOf(Matcher parts) {
        String file = parts.group("file");
        boolean isZip = file.toLowerCase(Locale.ROOT).endsWith(".zip");
        if (parts.group("number") == null || !(isZip || Language.isSource(file))) {
            return "";
        }
        // Canvas takes the first two numbers between underscores for the user's and the attachment's.
        String name = parts.group("name").replace("_", "");
        return String.join(
                "_", name, parts.group("id"), parts.group("number"), isZip ? "feedback.zip" : "feedback.txt");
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
