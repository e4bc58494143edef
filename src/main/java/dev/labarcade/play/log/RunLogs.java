package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.Wordings;
import dev.labarcade.system.Times;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The append-only log of each run. An entry and its run's head change together, or not at all. */
@Repository
public class RunLogs {

    private static final int ROWS_A_STATEMENT = 200;

    private static final String NEW_HEAD = """
            INSERT INTO runs (turn, status, undos, hints, summary, score, par, played_options, unaided_score, last_activity,
                id, player_id, game, seed, options, wording, from_replay)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
            """;

    private static final String MOVE_HEAD = """
            UPDATE runs SET turn = ?, status = ?, undos = ?, hints = ?, summary = ?, score = ?, par = ?, played_options = ?,
                unaided_score = coalesce(unaided_score, ?), last_activity = ?
            WHERE id = ? AND turn = ? AND player_id = (SELECT player_id FROM devices WHERE cookie_hash = ?)
            """;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Players players;
    private final Games games;
    private final Wordings wordings;
    private final ObjectProvider<RunListener> listeners;
    private final HeadStarts headStarts;
    private final StorageBudget budget;
    private final Clock clock;

    RunLogs(
            JdbcClient db,
            DatabaseWriter writer,
            Players players,
            Games games,
            Wordings wordings,
            ObjectProvider<RunListener> listeners,
            HeadStarts headStarts,
            StorageBudget budget,
            Clock clock) {
        this.listeners = listeners;
        this.db = db;
        this.writer = writer;
        this.players = players;
        this.games = games;
        this.wordings = wordings;
        this.headStarts = headStarts;
        this.budget = budget;
        this.clock = clock;
    }

    /** The log up to this head, even if the run has moved on since. */
    public RunLog read(StoredRun storedRun) {
        Setup setup;
        try {
            Game<?> game = games.named(storedRun.game());
            setup = Setup.restore(game, storedRun.seed(), storedRun.options())
                    .in(wordings.named(game, storedRun.wording()));
        } catch (BadInput | Games.Unknown notOnOffer) {
            throw new DamagedLogException(storedRun.game(), "Its game, seed, options or wording are not on offer.");
        }
        return read(db, storedRun, setup);
    }

    /** Reads the log of a run whose setup is known already. */
    public static RunLog read(JdbcClient sql, StoredRun storedRun, Setup setup) {
        List<LogEntry> entries = sql.sql("SELECT kind, command FROM moves WHERE run_id = ? AND turn <= ? ORDER BY turn")
                .params(storedRun.id(), storedRun.turn())
                .query((row, number) -> entry(storedRun, row.getString(1), row.getString(2)))
                .list();
        if (entries.size() != storedRun.turn()) {
            throw new DamagedLogException(storedRun.game(), "Its head does not fit its entries.");
        }
        return new RunLog(setup, entries);
    }

    private static LogEntry entry(StoredRun storedRun, String kind, String command) {
        if (kind.equals(LogEntry.Kind.COMMAND.name()) && !command.isEmpty()) {
            return new LogEntry(LogEntry.Kind.COMMAND, command);
        }
        return Stream.of(LogEntry.UNDO, LogEntry.HINT)
                .filter(entry -> entry.kind().name().equals(kind))
                .findFirst()
                .orElseThrow(() -> new DamagedLogException(
                        storedRun.game(), "An entry is neither a command, an undo nor a hint."));
    }

    /** Stores a new run with its first entries. Returns false, and stores no entry, if its id is taken. */
    boolean create(Device device, SessionRun run, List<LogEntry> entries, boolean fromReplay) {
        budget.takeForNewRun(device, entries);
        Setup setup = run.setup();
        List<@Nullable Object> storedRun = storedRun(run);
        return writer.write(sql -> {
            String playerId = players.findOrCreate(sql, device);
            int made = sql.sql(NEW_HEAD)
                    .params(storedRun)
                    .params(
                            run.id(),
                            playerId,
                            setup.gameId(),
                            setup.seed(),
                            setup.options().query(),
                            setup.wording().id(),
                            fromReplay)
                    .update();
            if (made == 1) {
                insert(sql, run.id(), 0, entries);
                tellListeners(sql, device, run);
            }
            return made == 1;
        });
    }

    /**
     * Appends the entries that led to this run. Returns false, and stores nothing, unless the run is the device's
     * player's and its head is still where those entries began.
     */
    public boolean append(Device device, SessionRun before, SessionRun run, List<LogEntry> entries) {
        budget.takeForEntries(device, entries);
        int expectedTurn = before.turn();
        List<@Nullable Object> storedRun = storedRun(run);
        return writer.write(sql -> {
            int moved = sql.sql(MOVE_HEAD)
                    .params(storedRun)
                    .params(run.id(), expectedTurn, device.hash())
                    .update();
            if (moved == 1) {
                insert(sql, run.id(), expectedTurn, entries);
                if (run.state().isFinished() && !before.state().isFinished()) { tellListeners(sql, device, run);
                }
            }
            return moved == 1;
        });
    }

    private void tellListeners(JdbcClient sql, Device device, SessionRun run) {
if (run.state().isDone()) {
headStarts.check(sql, device, run);
}
        StoredRun storedRun = sql.sql("SELECT * FROM runs WHERE id = ?")
                .param(run.id())
                .query((row, number) -> StoredRun.of(row))
                .single();
        listeners.forEach(listener -> listener.reached(sql, storedRun, run.setup()));
    }

    /** Works out the results of stored runs anew, sparing any that has moved meanwhile. */
    public void storeResults(List<SessionRun> runs) {
        writer.write(sql -> runs.stream()
                .mapToInt(run -> sql.sql(
                                "UPDATE runs SET summary = ?, score = ?, par = ?, played_options = ?, unaided_score = ? WHERE id = ? AND turn = ?")
                        .params(results(run))
                        .params(run.id(), run.turn())
                        .update())
                .sum());
    }

    private List<@Nullable Object> storedRun(SessionRun run) {
        String status = run.state().isOver() ? StoredRun.ENDED : StoredRun.OPEN;
        List<@Nullable Object> storedRun = new ArrayList<>(List.of(run.turn(), status, run.undos(), run.hints()));
        storedRun.addAll(results(run));
        storedRun.add(Times.toMicros(clock.instant()));
        return storedRun;
    }

    private static List<@Nullable Object> results(SessionRun run) {
        State<?> state = run.state();
        return Arrays.asList(
                state.summary(),
                state.score().orElse(null),
                state.par().orElse(null),
                run.setup().asPlayed(state).options().query(),
                state.score().filter(score -> run.undos() + run.hints() == 0).orElse(null));
    }

    private static void insert(JdbcClient sql, String runId, int turnBefore, List<LogEntry> entries) {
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
