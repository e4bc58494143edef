package dev.labarcade.classroom.activity;

import dev.labarcade.classroom.DuplicateSubmitGuard;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.play.setup.WordingRepository;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.DeletedDataWiper;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Stores the activities of all classes. */
@Repository
public class ActivityRepository {

    private static final int MAX_IN_A_CLASS = 100;

    /**
     * Stands for the game's built-in wording (its default messages) in a stored list of wording ids. The real id of
     * that wording is the empty string, which would vanish from a comma-separated list.
     */
    private static final String BUILT_IN_WORDING = "-";

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;
    private final Courseworks courseworks;
    private final WordingRepository wordings;

    ActivityRepository(
            JdbcClient db,
            DatabaseWriter writer,
            DeletedDataWiper wiper,
            Courseworks courseworks,
            WordingRepository wordings) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.courseworks = courseworks;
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
            String language,
            String skipped,
            boolean needsStandards,
            String title,
            String instructions,
            @Nullable Long dueAt,
            String zone,
            Activity.Status status,
            long setAt,
            int revision,
            int titleNumber) {}

    /** Returns a class's activities, oldest first. Activities whose game is not installed are left out. */
    public List<Activity> of(String classCode) {
        return restore(db, rows(db, "class_code = ?", classCode));
    }

    /**
     * Returns the open activities for one game in a player's class. The caller passes the {@code JdbcClient}, so that
     * this query can run inside the caller's write transaction.
     */
    public List<Activity> openTo(JdbcClient sql, String playerId, String gameId) {
        List<Row> rows = rows(
                sql, "game = ? AND class_code = (SELECT class_code FROM seats WHERE player_id = ?)", gameId, playerId);
        return restore(
                sql,
                rows.stream()
                        .filter(row -> row.status() == Activity.Status.OPEN)
                        .toList());
    }

    public Optional<Activity> find(Classroom classroom, String id) {
        return of(classroom.code()).stream()
                .filter(activity -> activity.id().equals(id))
                .findFirst();
    }

    /**
     * Reads the activities that match an SQL condition. Activities that share a title, game and options are numbered 1,
     * 2 and so on, to tell them apart. Only the selected rows are numbered, so the condition must not filter by status.
     * If it did, closing one activity would change the numbers of the others.
     */
    private static List<Row> rows(JdbcClient sql, String condition, Object... values) {
        return sql.sql("""
                SELECT *, row_number() OVER (PARTITION BY class_code, game, options, is_written, language, title ORDER BY set_at, id)
                    AS title_number
                FROM activities WHERE %s ORDER BY set_at, id
                """.formatted(condition)).params(values).query(Row.class).list();
    }

    private List<Activity> restore(JdbcClient sql, List<Row> rows) {
        List<Activity> activities = new ArrayList<>();
        for (Row row : rows) {
            courseworks.games().find(row.game()).ifPresent(game -> activities.add(restore(sql, game, row)));
        }
        return activities;
    }

    private Activity restore(JdbcClient sql, Game<?> game, Row row) {
        Setup setup =
                Setup.restore(game, row.seed(), row.options()).withWording(wordings.named(sql, game, row.wording()));
        Set<String> oldWordings = StringUtils.commaDelimitedListToSet(row.oldWordings()).stream()
                .map(id -> id.equals(BUILT_IN_WORDING) ? "" : id)
                .collect(Collectors.toSet());

        ActivityGame requiredGame = new ActivityGame(
                setup,
                row.seedEach(),
                row.isWritten(),
                Requirements.of(row.language(), row.skipped(), row.needsStandards()),
                oldWordings);
        ZonedDateTime due =
                row.dueAt() == null ? null : TimeUtils.fromMicros(row.dueAt()).atZone(ZoneId.of(row.zone()));
        String defaultTitle = requiredGame.name(courseworks.of(row.game()))
                + (row.titleNumber() == 1 ? "" : " (" + row.titleNumber() + ")");
        return new Activity(
                row.id(),
                requiredGame,
                row.title(),
                defaultTitle,
                row.instructions(),
                due,
                row.status(),
                TimeUtils.fromMicros(row.setAt()),
                row.revision());
    }

    /**
     * Inserts the activities, or updates those whose ids are already stored. Either all of them are saved or none is.
     *
     * @param formId identifies the submitted form; a form that is sent again has the same id
     * @return false if the form was sent before, or if an activity has been edited or deleted since it was read
     */
    public boolean save(Classroom classroom, String formId, Activity... changed) {
        Set<String> ids = new HashSet<>();
        of(classroom.code()).forEach(activity -> ids.add(activity.id()));
        Stream.of(changed).forEach(activity -> ids.add(activity.id()));
        if (ids.size() > MAX_IN_A_CLASS) {
            throw new BadInputException("A class has at most " + MAX_IN_A_CLASS + " activities. Delete one first.");
        }
        Stream.of(changed).map(Activity::setup).forEach(setup -> wordings.store(setup.game(), setup.wording()));
        return writer.write(sql -> {
            for (Activity activity : changed) {
                if (activity.revision() > 0 && !lockAtItsRevision(sql, activity)) {
                    return false;
                }
            }
            if (!DuplicateSubmitGuard.claim(sql, formId)) {
                return false;
            }
            for (Activity activity : changed) {
                save(sql, classroom, activity);
            }
            return true;
        });
    }

    /**
     * Locks the activity's database row until the transaction is committed. Returns false if the row has been deleted,
     * or if its revision number shows that it was edited after {@code activity} was read.
     */
    private static boolean lockAtItsRevision(JdbcClient sql, Activity activity) {
        int matched = sql.sql("UPDATE activities SET revision = revision WHERE id = ? AND revision = ?")
                .params(activity.id(), activity.revision())
                .update();
        return matched == 1;
    }

    public boolean wasSavedBy(String formId) {
        return DuplicateSubmitGuard.contains(db, formId);
    }

    private static void save(JdbcClient sql, Classroom classroom, Activity activity) {
        Setup setup = activity.setup();
        Requirements requirements = activity.requiredGame().requirements();
        ZonedDateTime due = activity.due();
        String oldWordings = activity.requiredGame().oldWordings().stream()
                .map(id -> id.isEmpty() ? BUILT_IN_WORDING : id)
                .collect(Collectors.joining(","));
        sql.sql("""
INSERT INTO activities (class_code, id, game, options, seed, seed_each, is_written, wording, old_wordings,
    language, skipped, needs_standards, title, instructions, due_at, zone, status, set_at)
SELECT code, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BIGINT), ?, ?, ? FROM classes WHERE code = ?
ON CONFLICT (id) DO UPDATE
SET game = excluded.game, options = excluded.options, seed = excluded.seed, seed_each = excluded.seed_each,
    is_written = excluded.is_written, wording = excluded.wording, old_wordings = excluded.old_wordings,
    language = excluded.language, skipped = excluded.skipped, needs_standards = excluded.needs_standards,
    title = excluded.title, instructions = excluded.instructions, due_at = excluded.due_at,
    zone = excluded.zone, status = excluded.status, revision = activities.revision + 1
""")
                .params(activity.id(), setup.gameId(), setup.options().query(), setup.seed())
                .params(
                        activity.requiredGame().seedEach(),
                        activity.isWritten(),
                        setup.wording().id(),
                        oldWordings)
                .params(requirements.ending(), requirements.skip(), requirements.needsStandards())
                .params(activity.ownTitle(), activity.instructions())
                .param(due == null ? null : TimeUtils.toMicros(due.toInstant()))
                .params(
                        due == null ? "UTC" : due.getZone().getId(),
                        activity.status().name(),
                        TimeUtils.toMicros(activity.setAt()),
                        classroom.code())
                .update();
    }

    /**
     * Copies one class's activities into a new class. The copies have no due time and are not yet open. Does nothing if
     * the new class already has activities, so the call is safe to repeat.
     */
    public void copy(Classroom from, Classroom to) {
        if (!of(to.code()).isEmpty()) {
            return;
        }
        Activity[] copies = of(from.code()).stream()
                .map(original -> original.plannedCopy(Tokens.derived(to.code() + original.id())))
                .toArray(Activity[]::new);
        save(to, Tokens.derived("copy " + to.code()), copies);
    }

    public void setStatus(Activity activity, Activity.Status status) {
        writer.write(sql -> sql.sql("UPDATE activities SET status = ? WHERE id = ?")
                .params(status.name(), activity.id())
                .update());
    }

    /** Deletes the activity and its results. */
    public void delete(Activity activity) {
        writer.write(sql -> sql.sql("DELETE FROM activities WHERE id = ?")
                .param(activity.id())
                .update());
        wiper.wipeSoon();
    }
}
