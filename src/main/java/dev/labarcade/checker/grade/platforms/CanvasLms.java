package dev.labarcade.checker.grade.platforms;

import dev.labarcade.checker.build.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses Canvas's file names, which have the form {@code lastfirst_[LATE_]USER_ATTACHMENT_FILE} or, in anonymous
 * marking, {@code [LATE_]anon_ID_ATTACHMENT_FILE}. A submitted text or link has no attachment number.
 */
final class CanvasLms implements LearningPlatform {
    private static final String ATTACHMENT_AND_FILE =
            "_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>[^/]+)";
    private static final List<Pattern> PATHS = List.of(
            Pattern.compile("(?<late>(?i:LATE)_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + ATTACHMENT_AND_FILE),
            Pattern.compile("(?<name>[^/]*?)_(?<late>(?i:LATE)_)?(?<id>\\d+)" + ATTACHMENT_AND_FILE));

    /**
     * Matches a file from a group whose name ends in a number, as in {@code team_1_USER_ATTACHMENT_FILE}. Canvas keeps
     * the underscores in a group's name, so the 1 could otherwise be mistaken for the user id.
     */
    private static final Pattern NUMBERED_GROUP = Pattern.compile(
            "(?!anon_)(?<name>(?:(?!_\\d+_)[^/])+_\\d{1,2})_(?<late>(?i:LATE)_)?(?<id>\\d{1,18})_(?<number>\\d{1,18})_(?<file>[^/]+)");

    /**
     * Matches a file name to which Canvas has added a suffix such as {@code -1}, because the name was submitted before.
     */
    private static final Pattern RENAMED =
            Pattern.compile("^([^.]*?)-(?:\\d{1,2}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.)");

    @Override
    public Optional<HandIn> parse(String path) {
        Matcher group = NUMBERED_GROUP.matcher(path);
        // The pattern also matches a student's file whose own name starts with a number. Comparing the numbers rules
        // that out, because an attachment number is larger than a user id.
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
     * Returns the path for a file's feedback, or an empty string unless the file is source code or a zip. Other types
     * are unsuitable because Canvas shows feedback under the name of the submitted file.
     */
    private static String feedbackPathOf(Matcher parts) {
        String file = parts.group("file");
        boolean isZip = file.toLowerCase(Locale.ROOT).endsWith(".zip");
        if (parts.group("number") == null || !(isZip || Language.isSource(file))) {
            return "";
        }
        // Underscores are removed from the name, because Canvas reads the first two numbers between underscores as the
        // user id and the attachment number.
        String name = parts.group("name").replace("_", "");
        return String.join(
                "_", name, parts.group("id"), parts.group("number"), isZip ? "feedback.zip" : "feedback.txt");
    }

    /**
     * Removes the suffix that Canvas adds to a resubmitted file, as in {@code part-1.c}. The suffix is kept if there
     * are several numbered files and no {@code part.c}, because the student then chose the numbers. A single numbered C
     * or C++ file could be either case, so it gets both names, and an {@code #include} of either name works.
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
        if (numberedFiles > 1) {
            return List.of(file);
        }
        boolean needsOneName = file.equals(original) || file.matches(".*\\.(java|py|zip)");
        return needsOneName ? List.of(original) : List.of(original, file);
    }

    private static String withoutSuffix(String file) {
        return RENAMED.matcher(file).replaceFirst("$1");
    }
}
