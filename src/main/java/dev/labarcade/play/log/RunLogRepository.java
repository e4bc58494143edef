package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.WordingRepository;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Reads and writes the append-only log of each run. New log entries and the run's row in the table {@code runs} are
 * written in one transaction.
 */
@Repository
public class RunLogRepository {

    private static final int ROWS_PER_INSERT = 200;

    private static final String INSERT_RUN = """
            INSERT INTO runs (turn, status, undos, hints, summary, score, par, played_options, unaided_score, last_activity,
                id, player_id, game, seed, options, wording, from_replay)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
            """;

    private static final String UPDATE_RUN = """
            UPDATE runs SET turn = ?, status = ?, undos = ?, hints = ?, summary = ?, score = ?, par = ?, played_options = ?,
                unaided_score = coalesce(unaided_score, ?), last_activity = ?
            WHERE id = ? AND turn = ? AND player_id = (SELECT player_id FROM devices WHERE cookie_hash = ?)
            """;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final PlayerRepository players;
    private final Games games;
    private final WordingRepository wordings;
    private final ObjectProvider<RunListener> listeners;
    private final HeadStartDetector headStarts;
    private final PerAddressStorageBudget storageBudget;
    private final Clock clock;

    RunLogRepository(
            JdbcClient db,
            DatabaseWriter writer,
            PlayerRepository players,
            Games games,
            WordingRepository wordings,
            ObjectProvider<RunListener> listeners,
            HeadStartDetector headStarts,
            PerAddressStorageBudget storageBudget,
            Clock clock) {
        this.listeners = listeners;
        this.db = db;
        this.writer = writer;
        this.players = players;
        this.games = games;
        this.wordings = wordings;
        this.headStarts = headStarts;
        this.storageBudget = storageBudget;
        this.clock = clock;
    }

    /**
     * Reads a run's log as it was when {@code storedRun} was loaded. Entries that were added since then are left out.
     */
    public RunLog read(StoredRun storedRun) {
        Setup setup;
        try {
            Game<?> game = games.named(storedRun.game());
            setup = Setup.restore(game, storedRun.seed(), storedRun.options())
                    .withWording(wordings.named(game, storedRun.wording()));
        } catch (BadInputException | Games.Unknown notOnOffer) {
            throw new DamagedLogException(storedRun.game(), "Its game, seed, options or wording are not on offer.");
        }
        return read(db, storedRun, setup);
    }

    /** Reads a run's log, for a caller that already has the run's setup. */
    public static RunLog read(JdbcClient sql, StoredRun storedRun, Setup setup) {
        List<LogEntry> entries = sql.sql("SELECT kind, command FROM moves WHERE run_id = ? AND turn <= ? ORDER BY turn")
                .params(storedRun.id(), storedRun.turn())
                .query((row, number) -> parseEntry(storedRun, row.getString(1), row.getString(2)))
                .list();
        if (entries.size() != storedRun.turn()) {
            throw new DamagedLogException(storedRun.game(), "Its stored turn differs from the number of its entries.");
        }
        return new RunLog(setup, entries);
    }

    private static LogEntry parseEntry(StoredRun storedRun, String kind, String command) {
        if (kind.equals(LogEntry.Kind.COMMAND.name()) && !command.isEmpty()) {
            return new LogEntry(LogEntry.Kind.COMMAND, command);
        }
        if (kind.equals(LogEntry.Kind.UNDO.name())) {
            return LogEntry.UNDO;
        }
        if (kind.equals(LogEntry.Kind.HINT.name())) {
            return LogEntry.HINT;
        }
        throw new DamagedLogException(storedRun.game(), "An entry is neither a command, an undo nor a hint.");
    }

    /**
     * Stores a new run with its first entries. Returns false, and stores no entries, if the run's id is already in use.
     */
    boolean create(Device device, SessionRun run, List<LogEntry> entries, boolean fromReplay) {
        storageBudget.takeForNewRun(device, entries);
        Setup setup = run.setup();
        List<@Nullable Object> values = changingColumns(run);
        return writer.write(sql -> {
            String playerId = players.findOrCreate(sql, device);
            int inserted = sql.sql(INSERT_RUN)
                    .params(values)
                    .params(
                            run.id(),
                            playerId,
                            setup.gameId(),
                            setup.seed(),
                            setup.options().query(),
                            setup.wording().id(),
                            fromReplay)
                    .update();
            if (inserted == 1) {
                insertEntries(sql, run.id(), 0, entries);
                notifyListeners(sql, device, run);
            }
            return inserted == 1;
        });
    }

    /**
     * Appends entries to a stored run's log. Returns false and stores nothing if the device's player does not own the
     * run, or if another request has added to the log in the meantime.
     *
     * @param before the run without the new entries
     * @param run the run with the new entries
     */
    public boolean append(Device device, SessionRun before, SessionRun run, List<LogEntry> entries) {
        storageBudget.takeForEntries(device, entries);
        int expectedTurn = before.turn();
        List<@Nullable Object> values = changingColumns(run);
        return writer.write(sql -> {
            int updated = sql.sql(UPDATE_RUN)
                    .params(values)
                    .params(run.id(), expectedTurn, device.hash())
                    .update();
            if (updated == 1) {
                insertEntries(sql, run.id(), expectedTurn, entries);
                if (run.state().isFinished() && !before.state().isFinished()) {
                    notifyListeners(sql, device, run);
                }
            }
            return updated == 1;
        });
    }

    private void notifyListeners(JdbcClient sql, Device device, SessionRun run) {
        if (run.state().isDone()) {
            headStarts.markIfAnswerWasKnown(sql, device, run);
        }
        StoredRun storedRun = sql.sql("SELECT * FROM runs WHERE id = ?")
                .param(run.id())
                .query((row, number) -> StoredRun.of(row))
                .single();
        listeners.forEach(listener -> listener.runBeganOrFinished(sql, storedRun, run.setup()));
    }

    /** Returns the values of the columns that a move changes, in the order in which the SQL statements list them. */
    private List<@Nullable Object> changingColumns(SessionRun run) {
        String status = run.state().isOver() ? StoredRun.ENDED : StoredRun.OPEN;
        List<@Nullable Object> values = new ArrayList<>(List.of(run.turn(), status, run.undos(), run.hints()));
        values.addAll(results(run));
        values.add(TimeUtils.toMicros(clock.instant()));
        return values;
    }

    /**
     * Returns the player's results so far, as SQL parameters for the "runs" table. The order of the values must
     * match the statements that use them: {@code summary}, {@code score}, {@code par}, {@code played_options},
     * {@code unaided_score}.
     */
    public static List<@Nullable Object> results(SessionRun run) {
        State<?> state = run.state();
        boolean isUnaided = run.undos() == 0 && run.hints() == 0;
        return Arrays.asList(
                state.summary(),
                state.score().orElse(null),
                state.par().orElse(null),
                run.setup().asPlayed(state).options().query(),
                isUnaided ? state.score().orElse(null) : null);
    }

    private static void insertEntries(JdbcClient sql, String runId, int turnBefore, List<LogEntry> entries) {
        for (int from = 0; from < entries.size(); from += ROWS_PER_INSERT) {
            int rows = Math.min(ROWS_PER_INSERT, entries.size() - from);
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
