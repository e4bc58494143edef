package dev.labarcade.play.log;

import dev.labarcade.system.TimeUtils;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A player's attempt at a class activity or a daily puzzle, as stored in the table {@code results}. Saving an attempt
 * replaces the player's earlier attempt only if the earlier attempt is unfinished. So the first finished attempt is the
 * permanent result.
 *
 * @param finishedAt when the attempt was finished, or null while the attempt is in progress
 */
public record Attempt(
        String playerId,
        String runId,
        @Nullable Instant finishedAt,
        String progress,
        @Nullable Integer score,
        @Nullable Integer par,
        HelpUsed help) {

    private static final String SAVE = """
            INSERT INTO results (%1$s, student, run_id, done_at, final_progress, final_score, final_par,
                final_undos, final_hints, final_head_start)
            SELECT :task, :player, :run, CAST(:at AS BIGINT), :progress, CAST(:score AS INTEGER), CAST(:par AS INTEGER),
                   :undos, :hints, :headStart
            WHERE %2$s
            ON CONFLICT (%1$s, student) DO UPDATE
            SET run_id = excluded.run_id, done_at = excluded.done_at, final_progress = excluded.final_progress,
                final_score = excluded.final_score, final_par = excluded.final_par, final_undos = excluded.final_undos,
                final_hints = excluded.final_hints, final_head_start = excluded.final_head_start
            WHERE results.done_at IS NULL
            """;

    public static Attempt of(StoredRun run, boolean isFinished) {
        return new Attempt(
                run.playerId(),
                run.id(),
                isFinished ? run.lastActivity() : null,
                run.progress(),
                run.score(),
                run.par(),
                new HelpUsed(run.undos(), run.hints(), run.hadHeadStart()));
    }

    /** Reads a row with the columns of the table {@code results}. */
    public static Attempt of(ResultSet row) throws SQLException {
        return new Attempt(
                row.getString("student"),
                row.getString("run_id"),
                row.getObject("done_at") == null ? null : TimeUtils.fromMicros(row.getLong("done_at")),
                row.getString("final_progress"),
                StoredRun.numberIn(row, "final_score"),
                StoredRun.numberIn(row, "final_par"),
                new HelpUsed(row.getInt("final_undos"), row.getInt("final_hints"), row.getBoolean("final_head_start")));
    }

    /**
     * Saves this attempt for a class activity. If the activity has just been deleted, does nothing instead of throwing.
     * An exception would roll back the player's move, which is stored in the same transaction.
     */
    public void saveForActivity(JdbcClient sql, String activityId) {
        save(sql, SAVE.formatted("activity_id", "EXISTS (SELECT 1 FROM activities WHERE id = :task)"), activityId);
    }

    public void saveForPuzzle(JdbcClient sql, String puzzleId) {
        save(sql, SAVE.formatted("puzzle", "TRUE"), puzzleId);
    }

    private void save(JdbcClient sql, String statement, String activityOrPuzzleId) {
        sql.sql(statement)
                .param("task", activityOrPuzzleId)
                .param("player", playerId)
                .param("run", runId)
                .param("at", finishedAt == null ? null : TimeUtils.toMicros(finishedAt))
                .param("progress", progress)
                .param("score", score)
                .param("par", par)
                .param("undos", help.undos())
                .param("hints", help.hints())
                .param("headStart", help.headStart())
                .update();
    }
}
