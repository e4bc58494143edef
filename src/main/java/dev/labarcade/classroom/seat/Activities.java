package dev.labarcade.classroom.seat;

import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.system.storage.DatabaseWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The activity of each class that has one. */
@Repository
public class Activities {

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Games games;

    Activities(JdbcClient db, DatabaseWriter writer, Games games) {
        this.db = db;
        this.writer = writer;
        this.games = games;
    }

    public Optional<Activity> of(Classroom classroom) {
        return db.sql("SELECT * FROM activities WHERE class_code = ?")
                .param(classroom.code())
                .query((row, number) -> read(row))
                .optional()
                .flatMap(activity -> activity);
    }

    /** Empty if its game is not on offer. */
    private Optional<Activity> read(ResultSet row) throws SQLException {
        int seed = row.getInt("seed");
        String options = row.getString("options");
        boolean seedEach = row.getBoolean("seed_each");
        return games.find(row.getString("game"))
                .map(game -> new Activity(Setup.restore(game, seed, options), seedEach));
    }

    public void set(Classroom classroom, Activity activity) {
        Setup setup = activity.setup();
        writer.write(sql -> sql.sql("""
                INSERT INTO activities (class_code, game, options, seed, seed_each)
                SELECT code, ?, ?, ?, ? FROM classes WHERE code = ?
                ON CONFLICT (class_code) DO UPDATE
                SET game = excluded.game, options = excluded.options, seed = excluded.seed, seed_each = excluded.seed_each
                """)
                .params(setup.gameId(), setup.options().query(), setup.seed(), activity.seedEach(), classroom.code())
                .update());
    }

    public void clear(Classroom classroom) {
        writer.write(sql -> sql.sql("DELETE FROM activities WHERE class_code = ?")
                .param(classroom.code())
                .update());
    }
}
