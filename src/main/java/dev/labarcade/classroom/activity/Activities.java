package dev.labarcade.classroom.activity;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.games.Games;
import dev.labarcade.play.setup.Wordings;
import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.Wiper;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** The activities of all classes. */
@Repository
public class Activities {

    private static final int MAX_IN_A_CLASS = 100;

    /** Stands for the game's own in a stored list of wordings, where its empty id would not show. */
    private static final String OURS = "-";

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Wiper wiper;
    private final Games games;
    private final Wordings wordings;

    Activities(JdbcClient db, DatabaseWriter writer, Wiper wiper, Games games, Wordings wordings) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.games = games;
        this.wordings = wordings;
    }

    record Row(
            String id,
            String game,
            int seed,
            String options,
            String wording,
            String oldWordings,
            boolean seedEach,
            boolean isWritten,
            String title,
            String instructions,
            @Nullable Long dueAt,
            String zone,
            Activity.Status status,
            long setAt) {}

    /** In the order in which they were set, without any whose game is not on offer. */
    public List<Activity> of(String classCode) {
        return read(db, "class_code = ?", classCode);
    }

    /** The open ones of one game in a player's class. It may be part of a write. */
    public List<Activity> openTo(JdbcClient sql, String playerId, String gameId) {
        return read(
                sql,
                "status = 'OPEN' AND game = ? AND class_code = (SELECT class_code FROM seats WHERE player_id = ?)",
                gameId,
                playerId);
    }

    /** Those that a release without results has set. */
    public List<Activity> lackingResults() {
        return read(db, "lacks_results");
    }

    public Optional<Activity> find(Classroom classroom, String id) {
        return of(classroom.code()).stream()
                .filter(activity -> activity.id().equals(id))
                .findFirst();
    }

    /** The open one that was set last. */
    public static Optional<Activity> lastOpen(List<Activity> activities) {
        return activities.stream().filter(Activity::isOpen).reduce((earlier, later) -> later);
    }

    private List<Activity> read(JdbcClient sql, String condition, Object... values) {
        return sql
                .sql("SELECT * FROM activities WHERE " + condition + " ORDER BY set_at, id")
                .params(values)
                .query(Row.class)
                .list()
                .stream()
                .flatMap(row -> games.find(row.game()).map(game -> restore(sql, game, row)).stream())
                .toList();
    }

    private Activity restore(JdbcClient sql, Game<?> game, Row row) {
        Setup setup = Setup.restore(game, row.seed(), row.options()).in(wordings.named(sql, game, row.wording()));
        Set<String> oldWordings = StringUtils.commaDelimitedListToSet(row.oldWordings()).stream()
                .map(id -> id.equals(OURS) ? "" : id)
                .collect(Collectors.toSet());
        // Earlier releases let a game that takes no command be set for playing.
        Exercise exercise = new Exercise(
                setup, row.seedEach(), row.isWritten() || setup.start().state().isOver(), oldWordings);
        ZonedDateTime due =
                row.dueAt() == null ? null : Times.fromMicros(row.dueAt()).atZone(ZoneId.of(row.zone()));
        return new Activity(
                row.id(), exercise, row.title(), row.instructions(), due, row.status(), Times.fromMicros(row.setAt()));
    }

    /** Adds each activity, or changes the one with its id. All are stored or none. */
    public void save(Classroom classroom, Activity... changed) {
        if (Stream.concat(of(classroom.code()).stream(), Stream.of(changed))
                        .map(Activity::id)
                        .distinct()
                        .count()
                > MAX_IN_A_CLASS) {
            throw new BadInput("A class has at most " + MAX_IN_A_CLASS + " activities. Delete one first.");
        }
        Stream.of(changed).map(Activity::setup).forEach(setup -> wordings.store(setup.game(), setup.wording()));
        writer.write(sql -> Stream.of(changed)
                .mapToInt(activity -> save(sql, classroom, activity))
                .sum());
    }

    private static int save(JdbcClient sql, Classroom classroom, Activity activity) {
        Setup setup = activity.setup();
        ZonedDateTime due = activity.due();
        String oldWordings = activity.exercise().oldWordings().stream()
                .map(id -> id.isEmpty() ? OURS : id)
                .collect(Collectors.joining(","));
        return sql.sql("""
INSERT INTO activities (class_code, id, game, options, seed, seed_each, is_written, wording, old_wordings,
    title, instructions, due_at, zone, status, set_at)
SELECT code, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BIGINT), ?, ?, ? FROM classes WHERE code = ?
ON CONFLICT (id) DO UPDATE
SET game = excluded.game, options = excluded.options, seed = excluded.seed, seed_each = excluded.seed_each,
    is_written = excluded.is_written, wording = excluded.wording, old_wordings = excluded.old_wordings,
    title = excluded.title, instructions = excluded.instructions, due_at = excluded.due_at,
    zone = excluded.zone, status = excluded.status
""")
                .params(activity.id(), setup.gameId(), setup.options().query(), setup.seed())
                .params(
                        activity.exercise().seedEach(),
                        activity.isWritten(),
                        setup.wording().id(),
                        oldWordings)
                .params(activity.ownTitle(), activity.instructions())
                .param(due == null ? null : Times.toMicros(due.toInstant()))
                .params(
                        due == null ? "UTC" : due.getZone().getId(),
                        activity.status().name(),
                        Times.toMicros(activity.setAt()),
                        classroom.code())
                .update();
    }

    /** Gives a new class another's activities, without their dates and not yet open. Doing it again changes nothing. */
    public void copy(Classroom from, Classroom to) {
        if (of(to.code()).isEmpty()) {
            save(
                    to,
                    of(from.code()).stream()
                            .map(old -> new Activity(
                                    Tokens.derived(to.code() + old.id()),
                                    old.exercise(),
                                    old.ownTitle(),
                                    old.instructions(),
                                    null,
                                    Activity.Status.PLANNED,
                                    old.setAt()))
                            .toArray(Activity[]::new));
        }
    }

    public void setStatus(Activity activity, Activity.Status status) {
        writer.write(sql -> sql.sql("UPDATE activities SET status = ? WHERE id = ?")
                .params(status.name(), activity.id())
                .update());
    }

    /** Deletes it with its results. */
    public void delete(Activity activity) {
        writer.write(sql -> sql.sql("DELETE FROM activities WHERE id = ?")
                .param(activity.id())
                .update());
        wiper.wipeSoon();
    }
}
