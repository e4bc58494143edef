package dev.labarcade.checker.grade.platforms;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/** {@code ID-ID - Name - Mar 9, 2026 1015 AM/FILE}, and an {@code index.html}. The date may also be {@code 9 March, 2026}. */
final class Brightspace implements LearningPlatform {
    private static final Pattern PATH = Pattern.compile(
            "(?<id>\\d+)-\\d+ - (?<name>[^/]+?) ?- (?:(?<dayFirst>\\d{1,2}) )?(?<month>[A-Z][a-z]{2})[a-z]*(?: (?<day>\\d{1,2}))?, (?<year>\\d{4}) (?<time>\\d{3,4})\\h(?<half>[AP]M)(?:/| - )(?<file>.*)");
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    @Override
    public Optional<HandIn> read(String path) {
        return Optional.of(PATH.matcher(path)).filter(Matcher::matches).map(parts -> {
            String time = String.format(
                    Locale.ROOT,
                    "%s %02d %02d %s %04d",
                    parts.group("year"),
                    MONTHS.indexOf(parts.group("month")),
                    Integer.valueOf(ObjectUtils.firstNonNull(parts.group("day"), parts.group("dayFirst"), "0")),
                    parts.group("half"),
                    Integer.parseInt(parts.group("time")) % 1_200);
            return new HandIn(
                    new Submitter(parts.group("name"), parts.group("id")), parts.group("file"), time, false, "");
        });
    }

    @Override
    public boolean isItsOwn(String path) {
        return path.equals("index.html");
    }
}
