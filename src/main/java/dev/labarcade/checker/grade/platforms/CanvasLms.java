package dev.labarcade.checker.grade.platforms;

import dev.labarcade.checker.build.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses Canvas's file names, which look like {@code lastfirst_[LATE_]USER_ATTACHMENT_FILE}. USER is the student's id,
 * ATTACHMENT is Canvas's number for the upload, and FILE is the name of the submitted file. In anonymous marking, the
 * names look like {@code [LATE_]anon_ID_ATTACHMENT_FILE}. ATTACHMENT is missing if the student submitted text or a link
 * instead of a file.
 */
final class CanvasLms implements LearningPlatform {
    private static final String ATTACHMENT_AND_FILE =
            "_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>[^/]+)";
    private static final List<Pattern> PATHS = List.of(
            Pattern.compile("(?<late>(?i:LATE)_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + ATTACHMENT_AND_FILE),
            Pattern.compile("(?<name>[^/]*?)_(?<late>(?i:LATE)_)?(?<id>\\d+)" + ATTACHMENT_AND_FILE));

    /**
     * Matches a file from a student group whose name ends in a number, as in {@code team_1_USER_ATTACHMENT_FILE}.
     * Without this pattern, the 1 of "team_1" would be mistaken for the user id.
     */
    private static final Pattern NUMBERED_GROUP = Pattern.compile(
            "(?!anon_)(?<name>(?:(?!_\\d+_)[^/])+_\\d{1,2})_(?<late>(?i:LATE)_)?(?<id>\\d{1,18})_(?<number>\\d{1,18})_(?<file>[^/]+)");

    /**
     * Matches a file name with a suffix that Canvas added, such as the {@code -1} in {@code main-1.c}. Canvas adds the
     * suffix when a student submits the same file name again.
     */
    private static final Pattern RENAMED =
            Pattern.compile("^([^.]*?)-(?:\\d{1,2}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.)");

    @Override
    public Optional<HandIn> parse(String path) {
        Matcher group = NUMBERED_GROUP.matcher(path);
        // The pattern for groups can also match a single student's file, if the submitted name starts with a number, as
        // "1_intro.c" does. The pattern then mistakes that small number for the attachment number. A real attachment
        // number is larger than the user id, so the comparison below rules out this false match.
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

    /**
     * Returns the path in feedback.zip for the feedback on a submitted file, or an empty string if the file is neither
     * source code nor a zip.
     *
     * <p>Other files get no feedback because Canvas renames the feedback after the submitted file. For example,
     * plain-text feedback on report.pdf would get the extension .pdf, and would not open.
     */
    private static String feedbackPathOf(Matcher parts) {
        String file = parts.group("file");
        boolean isZip = file.toLowerCase(Locale.ROOT).endsWith(".zip");
        if (parts.group("number") == null || !(isZip || Language.isSource(file))) {
            return "";
        }
        // When the teacher uploads the feedback, Canvas reads the user id from the first number between underscores in
        // the file name. In "team_1_12_3456_feedback.txt" it would read 1 instead of 12. So write "team_1" as "team1".
        String name = parts.group("name").replace("_", "");
        return String.join(
                "_", name, parts.group("id"), parts.group("number"), isZip ? "feedback.zip" : "feedback.txt");
    }

    /**
     * Returns the names that the student may have given a file. Canvas renames a resubmitted part.c to part-1.c, so a
     * file called part-1.c may originally have had either name.
     */
    @Override
    public List<String> originalNames(String file, List<String> all) {
        String original = withoutSuffix(file);
        if (all.contains(original)) {
            return List.of(original);
        }
        long numberedFiles = all.stream()
                .filter(other -> withoutSuffix(other).equals(original))
                .distinct()
                .count();
        // Canvas renames a resubmitted part.c to part-1.c, then part-2.c. Here there are several such names but no
        // part.c. The student may have chosen these names, so keep them.
        if (numberedFiles > 1) {
            return List.of(file);
        }
        // Canvas may have renamed part.h to part-1.h, or the student may have chosen the name part-1.h. Return both
        // names, so that an #include of either one works. Java, Python and zip files are the exception, and just lose
        // the "-1". Java and Python cannot import a name with a hyphen, and no code refers to a zip.
        boolean needsOneName = file.equals(original) || file.matches(".*\\.(java|py|zip)");
        return needsOneName ? List.of(original) : List.of(original, file);
    }

    private static String withoutSuffix(String file) {
        return RENAMED.matcher(file).replaceFirst("$1");
    }
}
