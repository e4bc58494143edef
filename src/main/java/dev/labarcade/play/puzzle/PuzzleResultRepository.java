package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.RunListener;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores each player's result for each daily puzzle. The result is the player's first finished attempt, whether the
 * player won or gave up.
 */
@Repository
public class PuzzleResultRepository implements RunListener {

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Games games;
    private final Puzzles puzzles;

    PuzzleResultRepository(JdbcClient db, DatabaseWriter writer, Games games, Puzzles puzzles) {
        this.db = db;
        this.writer = writer;
        this.games = games;
        this.puzzles = puzzles;
    }

    @Override
    public void runBeganOrFinished(JdbcClient sql, StoredRun run, Setup setup) {
        Optional<Puzzle> puzzle = puzzles.find(setup);
        if (puzzle.isEmpty() || run.fromReplay()) {
            return;
        }
        Attempt.of(run, run.isFinished()).saveForPuzzle(sql, puzzle.get().id());
        // Only one run counts as a player's result for a puzzle. If a different run already counts, mark this run as
        // practice.
        sql.sql("""
                UPDATE runs SET is_practice = TRUE
                WHERE id = ? AND id <> (SELECT run_id FROM results WHERE student = ? AND puzzle = ?)
                """).params(run.id(), run.playerId(), puzzle.get().id()).update();
    }

    public PuzzleHistory historyOf(Device device) {
        Map<Puzzle, PuzzleProgress> results = new HashMap<>();
        db.sql("""
                SELECT results.*, runs.* FROM devices
                JOIN results ON student = devices.player_id AND puzzle IS NOT NULL
                LEFT JOIN runs ON runs.id = run_id
                WHERE cookie_hash = ?
                """).param(device.hash()).query(row -> {
            String[] gameAndDay = row.getString("puzzle").split(" ", 2);
            Optional<Game<?>> game = games.find(gameAndDay[0]);
            if (game.isPresent()) {
                Puzzle puzzle = new Puzzle(game.get(), LocalDate.parse(gameAndDay[1]));
                StoredRun run = row.getString("id") == null ? null : StoredRun.of(row);
                results.put(puzzle, new PuzzleProgress(puzzle, Attempt.of(row), run));
            }
        });
        return new PuzzleHistory(results, puzzles.games(), puzzles.today());
    }

    public void deleteAllOf(Device device) {
        writer.write(sql -> sql.sql("""
                DELETE FROM results
                WHERE puzzle IS NOT NULL AND student = (SELECT player_id FROM devices WHERE cookie_hash = ?)
                """).param(device.hash()).update());
    }
}
