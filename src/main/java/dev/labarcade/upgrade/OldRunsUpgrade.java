package dev.labarcade.upgrade;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.DamagedLogException;
import dev.labarcade.play.log.HelpUsed;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.log.RunLogRepository;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.puzzle.Puzzle;
import dev.labarcade.play.puzzle.Puzzles;
import dev.labarcade.play.session.SessionRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Fills in data, such as scores, that earlier releases did not store with their runs. A run is one play of a game. Each
 * run's moves were stored, so most of the missing data can be found by replaying those moves.
 */
record OldRunsUpgrade(JdbcClient sql, Games games) {

    private static final Logger log = LoggerFactory.getLogger(OldRunsUpgrade.class);

    /** Calculates and stores the scores of old runs. Runs stored before database migration V4 have no score. */
    void addScores() {
        List<String> ids = sql.sql("SELECT id FROM runs WHERE played_options IS NULL")
                .query(String.class)
                .list();
        if (!ids.isEmpty()) {
            log.info("Replaying the runs of an earlier release for their scores.");
        }
        for (String id : ids) {
            replay(find(id), whole -> whole).ifPresent(this::saveScore);
        }
    }

    private void saveScore(SessionRun run) {
        sql.sql("UPDATE runs SET summary = ?, score = ?, par = ?, played_options = ?, unaided_score = ? WHERE id = ?")
                .params(RunLogRepository.results(run))
                .param(run.id())
                .update();
    }

    /**
     * Flags old scores for which the player may have known the answer in advance. A player could know the answer from
     * an earlier attempt with the same seed and options.
     */
    void markHeadStarts() {
        // Group each player's runs by game, options and seed, and flag all but the earliest run in each group.
        //
        // Start times were not stored, so runs are ordered by the time of their last move. A run with is_practice is a
        // repeat of a daily puzzle. It cannot have been the earliest, so it is sorted last.
        //
        // The explorer game without options has the same world for every seed, so its seed is ignored. The letter game
        // with 'clue=on' shows everyone the answer, so it is never flagged.
        sql.sql("""
                UPDATE runs SET head_start = TRUE
                WHERE score IS NOT NULL AND played_options <> 'clue=on' AND id IN (
                    SELECT id FROM (
                        SELECT id, row_number() OVER (
                            PARTITION BY player_id, game, played_options,
                                CASE WHEN game = 'explorer' AND options = '' THEN 0 ELSE seed END
                            ORDER BY is_practice, last_activity) AS place
                        FROM runs) AS numbered
                    WHERE place > 1)
                """).update();
    }

    /**
     * Fills in the {@code results} table for past daily puzzles, by replaying each player's moves to find their score.
     * Before database migration V9, that table had no rows for puzzles.
     */
    void addPuzzleResults(Puzzles puzzles) {
        for (Game<?> game : puzzles.games()) {
            Map<Integer, Puzzle> bySeed = new HashMap<>();
            puzzles.latestFirst(game).forEach(puzzle -> bySeed.put(puzzle.seed(), puzzle));
            String options = new Puzzle(game, puzzles.today()).setup().options().query();
            List<RunSeed> candidates = sql.sql("""
                    SELECT id, seed FROM runs WHERE game = ? AND options = ? AND wording = '' AND NOT from_replay
                    ORDER BY is_practice, last_activity
                    """)
                    .params(game.about().id(), options)
                    .query(RunSeed.class)
                    .list();
            for (RunSeed candidate : candidates) {
                Puzzle puzzle = bySeed.get(candidate.seed());
                if (puzzle != null) {
                    saveResult(find(candidate.id()), puzzle);
                }
            }
        }
        // A player's result for a puzzle is the first attempt that they finished. If they abandoned one attempt and
        // finished the next, earlier releases flagged the finished attempt as practice. Clear that flag, because the
        // attempt now counts.
        sql.sql("""
                UPDATE runs SET is_practice = FALSE
                WHERE is_practice AND id IN (SELECT run_id FROM results WHERE puzzle IS NOT NULL)
                """).update();
    }

    record RunSeed(String id, int seed) {}

    /**
     * Saves a player's result for a daily puzzle. Moves made after the player first won or ended the game are ignored.
     */
    private void saveResult(StoredRun stored, Puzzle puzzle) {
        Optional<SessionRun> run = replay(stored, RunLog::untilFirstFinish);
        if (run.isEmpty()) {
            return;
        }
        State<?> state = run.get().state();
        Attempt attempt = new Attempt(
                stored.playerId(),
                stored.id(),
                // The time of the finishing move was not stored, so use the time of the player's last move.
                state.isFinished() ? stored.lastActivity() : null,
                state.summary(),
                state.score().orElse(null),
                stored.par() == null ? state.par().orElse(null) : stored.par(),
                new HelpUsed(run.get().undos(), run.get().hints(), stored.hadHeadStart()));
        attempt.saveForPuzzle(sql, puzzle.id());
    }

    private StoredRun find(String id) {
        return sql.sql("SELECT * FROM runs WHERE id = ?")
                .param(id)
                .query((row, number) -> StoredRun.of(row))
                .single();
    }

    /**
     * Replays the part of a run's log that {@code part} selects. Returns empty instead of throwing if the run cannot be
     * replayed, so that one damaged run does not stop the upgrade.
     */
    private Optional<SessionRun> replay(StoredRun stored, UnaryOperator<RunLog> part) {
        try {
            Setup setup = Setup.restore(games.named(stored.game()), stored.seed(), stored.options());
            return Optional.of(
                    part.apply(RunLogRepository.read(sql, stored, setup)).restore(stored.id()));
        } catch (DamagedLogException | BadInputException | Games.Unknown e) {
            log.warn("A stored run of {} cannot be replayed, so it is left as it is.", stored.game());
            return Optional.empty();
        }
    }
}
