package dev.labarcade.classroom.seat;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.setup.Wordings;
import dev.labarcade.system.Times;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Instant;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The activity of each class that has one. */
@Repository
public class Activities {

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Games games;
    private final Wordings wordings;

    Activities(JdbcClient db, DatabaseWriter writer, Games games, Wordings wordings) {
        this.db = db;
        this.writer = writer;
        this.games = games;
        this.wordings = wordings;
    }

    record Row(
            String game,
            int seed,
            String options,
            String wording,
            boolean seedEach,
            boolean isWritten,
            String instructions,
            long setAt) {}

    /** Empty too if its game is not on offer. */
    public Optional<Activity> of(Classroom classroom) {
        return db.sql("SELECT * FROM activities WHERE class_code = ?")
                .param(classroom.code())
                .query(Row.class)
                .optional()
                .flatMap(row -> games.find(row.game()).map(game -> restore(game, row)));
    }

    /** Earlier releases let a game that takes no command be set for playing. */
    private Activity restore(Game<?> game, Row row) {
        Setup setup = Setup.restore(game, row.seed(), row.options()).in(wordings.named(game, row.wording()));
        return new Activity(
                setup,
                row.seedEach(),
                row.isWritten() || setup.start().state().isOver(),
                row.instructions(),
                Times.fromMicros(row.setAt()));
    }

    public void set(Classroom classroom, Activity activity) {
        Setup setup = activity.setup();
        Instant setAt = of(classroom)
                .filter(old ->
                        old.setup().query().equals(setup.query()) && old.task().equals(activity.task()))
                .orElse(activity)
                .setAt();
        wordings.store(setup.game(), setup.wording());
        writer.write(sql -> sql.sql("""
                INSERT INTO activities (class_code, game, options, seed, wording, seed_each, is_written, instructions, set_at)
                SELECT code, ?, ?, ?, ?, ?, ?, ?, ? FROM classes WHERE code = ?
                ON CONFLICT (class_code) DO UPDATE
                SET game = excluded.game, options = excluded.options, seed = excluded.seed, wording = excluded.wording,
                    seed_each = excluded.seed_each, is_written = excluded.is_written,
                    instructions = excluded.instructions, set_at = excluded.set_at
                """)
                .params(
                        setup.gameId(),
                        setup.options().query(),
                        setup.seed(),
                        setup.wording().id())
                .params(
                        activity.seedEach(),
                        activity.isWritten(),
                        activity.instructions(),
                        Times.toMicros(setAt),
                        classroom.code())
                .update());
    }

    public void clear(Classroom classroom) {
        writer.write(sql -> sql.sql("DELETE FROM activities WHERE class_code = ?")
                .param(classroom.code())
                .update());
    }
}
