package dev.labarcade.play;

import dev.labarcade.engine.Setup;
import dev.labarcade.system.Times;
import dev.labarcade.system.storage.Writer;
import java.time.Clock;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The append-only log of each run. An entry and its run's head change together, or not at all. */
@Repository
public class MoveLog {

    private static final int ROWS_A_STATEMENT = 200;

    private final JdbcClient db;
    private final Writer writer;
    private final Players players;
    private final Clock clock;

    MoveLog(JdbcClient db, Writer writer, Players players, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.players = players;
        this.clock = clock;
    }

    /** The entries up to this head, even if the run has moved on since. */
    public List<Entry> read(RunHead head) {
        return db.sql("SELECT kind, command FROM moves WHERE run_id = ? AND turn <= ? ORDER BY turn")
                .params(head.id(), head.turn())
                .query((row, number) -> new Entry(Entry.Kind.valueOf(row.getString(1)), row.getString(2)))
                .list();
    }

    /** Stores a new run with its first entries. Returns false, and stores no entry, if its id is taken. */
    boolean create(Device device, LiveRun run, List<Entry> entries, boolean fromReplay) {
        Setup setup = run.setup();
        List<Object> head = head(run);
        return writer.write(sql -> {
            int made = sql.sql("""
                    INSERT INTO runs (turn, status, summary, undos, hints, last_activity, id, player_id, game, seed, options, from_replay)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
                    """)
                    .params(head)
                    .params(
                            run.id(),
                            players.findOrCreate(sql, device),
                            setup.gameId(),
                            setup.seed(),
                            setup.options().query(),
                            fromReplay)
                    .update();
            if (made == 1) {
                insert(sql, run.id(), 0, entries);
            }
            return made == 1;
        });
    }

    /**
     * Appends the entries that led to this run. Returns false, and stores nothing, unless the run is the device's
     * player's and its head is still where those entries began.
     */
    boolean append(Device device, LiveRun run, List<Entry> entries) {
        int expectedTurn = run.turn() - entries.size();
        List<Object> head = head(run);
        return writer.write(sql -> {
            int moved = sql.sql("""
                    UPDATE runs SET turn = ?, status = ?, summary = ?, undos = ?, hints = ?, last_activity = ?
                    WHERE id = ? AND turn = ? AND player_id = (SELECT player_id FROM devices WHERE cookie_hash = ?)
                    """)
                    .params(head)
                    .params(run.id(), expectedTurn, device.hash())
                    .update();
            if (moved == 1) {
                insert(sql, run.id(), expectedTurn, entries);
            }
            return moved == 1;
        });
    }

    private List<Object> head(LiveRun run) {
        String status = run.run().isOver() ? RunHead.ENDED : RunHead.OPEN;
        return List.of(
                run.turn(), status, run.run().summary(), run.undos(), run.hints(), Times.toMicros(clock.instant()));
    }

    private static void insert(JdbcClient sql, String runId, int turnBefore, List<Entry> entries) {
        for (int from = 0; from < entries.size(); from += ROWS_A_STATEMENT) {
            int rows = Math.min(ROWS_A_STATEMENT, entries.size() - from);
            JdbcClient.StatementSpec insert =
                    sql.sql("INSERT INTO moves (run_id, turn, kind, command) VALUES (?, ?, ?, ?)"
                            + ", (?, ?, ?, ?)".repeat(rows - 1));
            for (int i = from; i < from + rows; i++) {
                insert = insert.params(
                        runId,
                        turnBefore + i + 1,
                        entries.get(i).kind().name(),
                        entries.get(i).command());
            }
            insert.update();
        }
    }
}
