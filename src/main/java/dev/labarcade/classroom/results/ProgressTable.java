package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.system.TimeUtils;
import java.text.CollationKey;
import java.text.Collator;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The table in which a teacher watches a class's progress. It has one row for each student, in the order that the
 * teacher chose.
 */
public record ProgressTable(List<Row> rows) {

    /**
     * One student's row in the table.
     *
     * @param result the student's result for the activity on display. If the table is not about a particular activity,
     *     the result comes from the student's latest game.
     * @param progress the text in the Progress column, such as "Not started"
     * @param latest what the student last worked on, or null if they have done nothing
     * @param when how long ago the student last worked, such as "5 minutes ago"
     */
    public record Row(
            Seat seat,
            @Nullable ActivityResult result,
            String progress,
            @Nullable LatestWork latest,
            String when) {

        static Row of(
                Seat seat,
                Activity activity,
                Optional<ActivityResult> result,
                @Nullable LatestWork latest,
                Instant now) {
            String when = latest == null ? "" : TimeUtils.ago(latest.at(), now);
            if (result.isEmpty()) {
                return new Row(seat, null, activity.isWritten() ? "No report yet" : "Not started", latest, when);
            }
            ActivityResult found = result.get();
            String done = found.isDone() ? "Done: " : "";
            String late = found.isLate(activity) ? " (late)" : "";
            return new Row(seat, found, done + found.tableText() + late, latest, when);
        }

        /** Returns a row that describes the student's latest run. It is used when the table has no activity to show. */
        static Row of(Seat seat, StoredRun run, Games games, Instant now) {
            LatestWork latest = new LatestWork(run.title(games), "", PlayPaths.replay(run.id()), run.lastActivity());
            return new Row(
                    seat,
                    PlayActivityResult.underWay(run),
                    run.progress(),
                    latest,
                    TimeUtils.ago(run.lastActivity(), now));
        }

        static Row notStarted(Seat seat) {
            return new Row(seat, null, "Not started", null, "");
        }

        /** Returns the title of the activity or game that the student last worked on, or an empty string if none. */
        public String game() {
            return latest == null ? "" : latest.title();
        }

        /**
         * Returns whether this row's "Doing now" link would open the same page as its "Replay" link. If so, the table
         * shows "Doing now" as plain text.
         */
        public boolean isOnItsResult() {
            return latest != null && result != null && latest.path().equals(result.replayPath());
        }

        public boolean isDone() {
            return result != null && result.isDone();
        }

        public @Nullable PlayActivityResult run() {
            return result instanceof PlayActivityResult run ? run : null;
        }

        public @Nullable ProgrammingActivityResult report() {
            return result instanceof ProgrammingActivityResult report ? report : null;
        }

        private Instant lastActivity() {
            return latest == null ? Instant.MIN : latest.at();
        }
    }

    /**
     * A column that the table can be sorted by. By default, counts are sorted highest first, and times latest first.
     * Sorting by {@code HAND} puts first the student who has been asking for help the longest.
     */
    public enum Column {
        ALIAS("Student"),
        LABEL("Your label"),
        HAND("Hand"),
        GAME("Doing now"),
        PROGRESS("Progress"),
        UNDOS("Undos"),
        HINTS("Hints"),
        ACTIVITY("Last activity");

        private final String heading;

        Column(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        private Comparator<Row> order() {
            return switch (this) {
                case ALIAS -> byText(row -> row.seat().alias());
                case LABEL -> byText(row -> row.seat().label());
                case GAME -> byText(Row::game);
                case PROGRESS -> byText(Row::progress);
                case HAND ->
                    Comparator.comparing(
                            row -> Objects.requireNonNullElse(row.seat().handSince(), Long.MAX_VALUE));
                case UNDOS -> mostFirst(PlayActivityResult::undos);
                case HINTS -> mostFirst(PlayActivityResult::hints);
                case ACTIVITY -> Comparator.comparing(Row::lastActivity).reversed();
            };
        }
    }

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,6}");

    public static ProgressTable of(List<Row> rows, ProgressTableOptions options) {
        Comparator<Row> byColumn = options.column().order();
        return new ProgressTable(rows.stream()
                .sorted((options.reversed() ? byColumn.reversed() : byColumn)
                        .thenComparing(row -> row.seat().alias()))
                .toList());
    }

    /** Orders rows by a text in natural order: accented letters sort with their base letters, and 9 comes before 10. */
    private static Comparator<Row> byText(Function<Row, String> text) {
        Collator collator = Collator.getInstance(Locale.ENGLISH);
        Map<String, CollationKey> keys = new HashMap<>();
        return Comparator.comparing(
                row -> keys.computeIfAbsent(text.apply(row), words -> collator.getCollationKey(padNumbers(words))));
    }

    private static String padNumbers(String text) {
        return NUMBER.matcher(text)
                .replaceAll(number -> "0".repeat(6 - number.group().length()) + number.group());
    }

    private static Comparator<Row> mostFirst(ToLongFunction<PlayActivityResult> count) {
        return Comparator.comparingLong(row -> row.run() == null ? 1 : -count.applyAsLong(row.run()));
    }

    public List<Column> columns() {
        return List.of(Column.values());
    }

    public String count() {
        int hands = (int) rows.stream().filter(row -> row.seat().handIsUp()).count();
        return TextUtils.count(rows.size(), "student", "students") + ", " + TextUtils.count(hands, "hand", "hands")
                + " up";
    }
}
