package dev.labarcade.play.puzzle;

import java.util.HashMap;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.State;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.DamagedLogException;
import dev.labarcade.play.log.HelpUsed;
import dev.labarcade.play.log.RunLogs;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.session.SessionRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/** Makes results of the puzzles that were played before format 9, which stored only their runs. */
@Component
class EarlierPuzzlesMigration implements JavaMigration {

    private static final Logger log = LoggerFactory.getLogger(EarlierPuzzlesMigration.class);

    private final Puzzles puzzles;

    EarlierPuzzlesMigration(Puzzles puzzles) {
        this.puzzles = puzzles;
    }

    /** Flyway runs a migration that has no version once, after all the others. So this one can use today's tables. */
    @Override
    public @Nullable MigrationVersion getVersion() {
        return null;
    }

    /** Flyway knows this migration by its description, so the description must never change. */
    @Override
    public String getDescription() {
        return "results of earlier puzzles";
    }

    @Override
    public Integer getChecksum() {
        return 1;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        for (Game<?> game : puzzles.games()) {
            Map<Integer, Puzzle> bySeed = new HashMap<>();
puzzles.latestFirst(game).forEach(puzzle -> bySeed.put(puzzle.seed(), puzzle));
            List<StoredRun> runs = new ArrayList<>();
            sql.sql("""
                    SELECT * FROM runs WHERE game = ? AND options = ? AND wording = '' AND NOT from_replay
                    ORDER BY is_practice, last_activity
                    """)
                    .params(
                            game.about().id(),
                            new Puzzle(game, Puzzles.FIRST_DAY)
                                    .setup()
                                    .options()
                                    .query())
                    .query(row -> {
                        if (bySeed.containsKey(row.getInt("seed"))) {
                            runs.add(StoredRun.of(row));
                        }
                    });
            for (StoredRun run : runs) {
                saveResult(sql, run, Objects.requireNonNull(bySeed.get(run.seed()))); } }
        // Earlier releases called every second go practice, even if the first go was never finished.
        sql.sql("UPDATE runs SET is_practice = FALSE WHERE is_practice AND id IN (SELECT run_id FROM results WHERE puzzle IS NOT NULL)").update();
    }

    /** The time of each move was never stored, so the run's last move stands in for its finish. */
    private static void saveResult(JdbcClient sql, StoredRun storedRun, Puzzle puzzle) {
        try {
            SessionRun run = RunLogs.read(sql, storedRun, puzzle.setup())
                    .untilFirstFinish()
                    .restore(storedRun.id());
            State<?> state = run.state();
            Attempt attempt = new Attempt(
                    storedRun.playerId(),
                    storedRun.id(),
                    state.isFinished() ? storedRun.lastActivity() : null,
                    state.summary(),
                    state.score().orElse(null),
                    storedRun.par() == null ? state.par().orElse(null) : storedRun.par(),
                    new HelpUsed(run.undos(), run.hints(), storedRun.hadHeadStart()));
            attempt.saveForPuzzle(sql, puzzle.id());
        } catch (DamagedLogException e) {
            log.warn("A run of the puzzle \"{}\" cannot be replayed, and so gives no result.", puzzle.id());
        }
    }
}
