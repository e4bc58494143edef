package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Head;
import dev.labarcade.system.Times;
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

/** The teacher's table: one row for each student, in the order asked for. */
public record ClassTable(List<Row> rows) {

    /**
     * One student.
     *
     * @param result what the row is about, if anything
     */
    public record Row(Seat seat, @Nullable Result result, String game, String progress, String when) {

        static Row of(Seat seat, Activity activity, Optional<Result> result, Instant now) {
            return result.map(own -> new Row(
                            seat,
                            own,
                            activity.setup().game().about().title(),
                            (own.isDone() ? "Done: " : "") + own.progress() + (own.isLate(activity) ? " (late)" : ""),
                            Times.ago(own.lastActivity(), now)))
                    .orElseGet(() -> empty(seat, activity.isWritten() ? "No report yet" : "Not started"));
        }

        /** A run for itself, and not as a result. */
        public static Row of(Seat seat, Head run, Games games, Instant now) {
            return new Row(
                    seat,
                    RunResult.underWay(run),
                    run.title(games),
                    run.progress(),
                    Times.ago(run.lastActivity(), now));
        }

        static Row empty(Seat seat, String progress) {
            return new Row(seat, null, "", progress, "");
        }

        public boolean isDone() {
            return result != null && result.isDone();
        }

        public @Nullable RunResult run() {
            return result instanceof RunResult run ? run : null;
        }

        public @Nullable ReportResult report() {
            return result instanceof ReportResult report ? report : null;
        }

        private Instant lastActivity() {
            return result == null ? Instant.MIN : result.lastActivity();
        }
    }

    /** A column. Counts and times sort with the most and the latest first; raised hands in the order they went up. */
    public enum Column {
        ALIAS("Student"),
        LABEL("Your label"),
        HAND("Hand"),
        GAME("Game"),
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
                            row -> Objects.requireNonNullElse(row.seat().handSince(), Instant.MAX));
                case UNDOS -> mostFirst(RunResult::undos);
                case HINTS -> mostFirst(RunResult::hints);
                case ACTIVITY -> Comparator.comparing(Row::lastActivity).reversed();
            };
        }
    }

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,6}");

    public static ClassTable of(List<Row> rows, TableChoice order) {
        Comparator<Row> byColumn = order.column().order();
        return new ClassTable(rows.stream()
                .sorted((order.reversed() ? byColumn.reversed() : byColumn)
                        .thenComparing(row -> row.seat().alias()))
                .toList());
    }

    /** As people sort: accents beside their letters, and 9 before 10. */
    private static Comparator<Row> byText(Function<Row, String> text) {
        Collator collator = Collator.getInstance(Locale.ENGLISH);
        Map<String, CollationKey> keys = new HashMap<>();
        return Comparator.comparing(row -> keys.computeIfAbsent(
                text.apply(row),
                words -> collator.getCollationKey(NUMBER.matcher(words)
                        .replaceAll(number -> "0".repeat(6 - number.group().length()) + number.group()))));
    }

    private static Comparator<Row> mostFirst(ToLongFunction<RunResult> count) {
        return Comparator.comparingLong(row -> row.run() == null ? 1 : -count.applyAsLong(row.run()));
    }

    public List<Column> columns() {
        return List.of(Column.values());
    }

    public String count() {
        int hands = (int) rows.stream().filter(row -> row.seat().handIsUp()).count();
        return Text.count(rows.size(), "student", "students") + ", " + Text.count(hands, "hand", "hands") + " up";
    }
}
