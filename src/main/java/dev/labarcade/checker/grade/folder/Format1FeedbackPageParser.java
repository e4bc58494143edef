package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Parses a student's feedback page from a results folder in the old layout, format 1.
 *
 * <p>In that layout, the student's results are in two places: grades.csv and this page. The teacher may have edited
 * grades.csv, but the page still shows the original results. Comparing the two reveals the teacher's edits.
 *
 * @param text the content of the page, without the student's name
 */
record Format1FeedbackPageParser(String text) {
    /**
     * Older checkers began their feedback with "Not marked." when they could not judge a program. The teacher can still
     * mark that program by hand, so these words are left out when the feedback is converted to the new layout.
     */
    static final String NOT_MARKED = "^Not marked\\. ";

    private static final Pattern NOT_JUDGED = Pattern.compile(NOT_MARKED + "|^It does not compile\\.");
    private static final Pattern STATUS = Pattern.compile("(?m)^(ok|met|FAIL|UNMET|--|unknown) +([\\w-]+)  ");

    static Format1FeedbackPageParser of(String content, Submitter student) {
        String page = content.replace("\r\n", "\n");
        return new Format1FeedbackPageParser(page.replaceFirst("^" + Pattern.quote(student.name()) + "\n+", ""));
    }

    boolean isJudged() {
        return !NOT_JUDGED.matcher(text).find();
    }

    boolean startsWithNote(String note) {
        return text.startsWith(note + "\n");
    }

    /**
     * Returns the result of each rule and standard on the page, keyed by id: "1" if it is met, "0" if it is not, and
     * "?" if the checker could not tell.
     */
    Map<String, String> credits() {
        Map<String, String> credits = new HashMap<>();
        for (MatchResult line : STATUS.matcher(text).results().toList()) {
            String credit =
                    switch (line.group(1)) {
                        case "ok", "met" -> "1";
                        case "unknown" -> GradeColumns.UNKNOWN;
                        default -> "0";
                    };
            credits.put(line.group(2), credit);
        }
        return credits;
    }

    SavedFeedbackParts toReport() {
        return new SavedFeedbackParts(text.replaceFirst(NOT_MARKED, "").strip(), Map.of(), "", "");
    }
}
