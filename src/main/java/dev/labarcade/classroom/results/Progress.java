package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.Head;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads how far students have got, from the heads of their runs alone. */
@Repository
public class Progress {

    private static final String SEATS_AND_RUNS = """
            SELECT seats.*, id, game, seed, options, turn, status, summary, undos, hints, last_activity, from_replay,
                   wording, played_options, score, par
            FROM seats LEFT JOIN runs ON
            """;

    private final JdbcClient db;

    Progress(JdbcClient db) {
        this.db = db;
    }

    /** A student with one of their runs, or with none if they have none. */
    public record Line(Seat seat, Optional<Head> run) {}

    public List<Seat> seats(Classroom classroom) {
        return db.sql("SELECT * FROM seats WHERE class_code = ? ORDER BY alias")
                .param(classroom.code())
                .query((row, number) -> Seat.of(row))
                .list();
    }

    /** Each student with the run that they last moved in. */
    List<Line> latest(Classroom classroom) {
        return read("""
                id = (SELECT id FROM runs WHERE player_id = seats.player_id ORDER BY last_activity DESC LIMIT 1)
                WHERE class_code = ?
                """, classroom.code());
    }

    /** Each student with their run of an activity: the first that is done, so a second go cannot improve it, or else the latest. */
    List<Line> on(Activity activity, Classroom classroom) {
        Setup setup = activity.setup();
        boolean anySeed = activity.seedEach() || !setup.usesSeed();
        Map<String, Line> byStudent = new HashMap<>();
        for (Line line : read(
                "runs.player_id = seats.player_id AND game = ? AND (seed = ? OR ?) WHERE class_code = ? ORDER BY last_activity",
                setup.gameId(),
                setup.seed(),
                anySeed,
                classroom.code())) {
            byStudent.merge(
                    line.seat().playerId(),
                    new Line(line.seat(), line.run().filter(activity::includes)),
                    (earlier, later) -> theOneThatCounts(earlier, later, setup.game()));
        }
        return List.copyOf(byStudent.values());
    }

    private static Line theOneThatCounts(Line earlier, Line later, Game<?> game) {
        boolean wasDone = earlier.run().filter(run -> run.isDone(game)).isPresent();
        return wasDone || later.run().isEmpty() ? earlier : later;
    }

    /** A student with each of their runs, the earliest first. */
    List<Line> linesOf(Seat seat) {
        return read(
                "runs.player_id = seats.player_id WHERE seats.player_id = ? ORDER BY last_activity", seat.playerId());
    }

    /** One student's runs, the latest first. */
    public List<Head> runsOf(Seat seat) {
        return db.sql("SELECT * FROM runs WHERE player_id = ? ORDER BY last_activity DESC")
                .param(seat.playerId())
                .query((row, number) -> Head.of(row))
                .list();
    }

    private List<Line> read(String rest, Object... values) {
        return db.sql(SEATS_AND_RUNS + rest)
                .params(values)
                .query((row, number) -> new Line(
                        Seat.of(row), row.getString("id") == null ? Optional.empty() : Optional.of(Head.of(row))))
                .list();
    }
}
