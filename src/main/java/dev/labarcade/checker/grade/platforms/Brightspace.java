package dev.labarcade.checker.grade.platforms;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Parses the file paths in a download from the Brightspace learning platform. A path has the form
 * {@code ID-ID - Name - Mar 9, 2026 1015 AM/FILE}. The date may also be written as {@code 9 March, 2026}.
 */
final class Brightspace implements LearningPlatform {
    private static final Pattern PATH = Pattern.compile(
            "(?<id>\\d+)-\\d+ - (?<name>[^/]+?) ?- (?:(?<dayFirst>\\d{1,2}) )?(?<month>[A-Z][a-z]{2})[a-z]*(?: (?<day>\\d{1,2}))?, (?<year>\\d{4}) (?<time>\\d{3,4})\\h(?<half>[AP]M)(?:/| - )(?<file>.*)");
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    @Override
    public Optional<HandIn> parse(String path) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Submitter student = new Submitter(parts.group("name"), parts.group("id"));
        return Optional.of(new HandIn(student, parts.group("file"), sortableTime(parts), false, ""));
    }

    /** Returns the submission's date and time as a string. Sorting these strings puts the oldest submission first. */
    private static String sortableTime(Matcher parts) {
        return String.format(
                Locale.ROOT,
                "%s %02d %02d %s %04d",
                parts.group("year"),
                MONTHS.indexOf(parts.group("month")),
                Integer.valueOf(ObjectUtils.firstNonNull(parts.group("day"), parts.group("dayFirst"), "0")),
                parts.group("half"),
                Integer.parseInt(parts.group("time")) % 1_200);
    }

    @Override
    public boolean isGeneratedFile(String path) {
        return path.equals("index.html");
    }
}
