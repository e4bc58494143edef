package dev.labarcade.classroom.results;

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
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The teacher's table: one row for each student, in the order asked for. */
public record ClassTable(List<Row> rows) {

    /**
     * One student.
     *
     * @param run the one that the row is about, if any
     * @param report their latest on a program that is to be written, if any
     */
    public record Row(
            Seat seat,
            @Nullable Head run,
            Reports.@Nullable Tally report,
            boolean isDone,
            String game,
            String progress,
            String when) {

        public static Row of(Progress.Line line, boolean isDone, Games games, Instant now) {
            return line.run()
                    .map(run -> new Row(
                            line.seat(),
                            run,
                            null,
                            isDone,
                            run.title(games),
                            (isDone ? "Done: " : "") + run.progress(),
                            Times.ago(run.lastActivity(), now)))
                    .orElseGet(() -> empty(line.seat(), "Not started"));
        }

        static Row of(Seat seat, Reports.@Nullable Tally report, String game, Instant now) {
            return report == null
                    ? empty(seat, "No report yet")
                    : new Row(
                            seat,
                            null,
                            report,
                            report.isDone(),
                            game,
                            (report.isDone() ? "Done: " : "") + report.text(),
                            Times.ago(report.sentAt(), now));
        }

        private static Row empty(Seat seat, String progress) {
            return new Row(seat, null, null, false, "", progress, "");
        }

        private Instant lastActivity() {
            if (report != null) {
                return report.sentAt();
            }
            return run == null ? Instant.MIN : run.lastActivity();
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
                case UNDOS -> mostFirst(Head::undos);
                case HINTS -> mostFirst(Head::hints);
                case ACTIVITY -> Comparator.comparing(Row::lastActivity).reversed();
            };
        }
    }

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,6}");

    public static ClassTable of(List<Row> rows, TableOrder order) {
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

    private static Comparator<Row> mostFirst(ToLongFunction<Head> count) {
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
