package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.RunListener;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.system.storage.DatabaseWriter;
import jakarta.annotation.PostConstruct;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.springframework.context.annotation.DependsOn;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores and reads the results of activities that are played. A result is written in the same transaction as the move
 * that completes the game, and a later undo or deletion of the run does not change it.
 */
@Repository
@DependsOn("oldRuns")
public class RunResults implements RunListener {

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Activities activities;
    private final Games games;

    RunResults(JdbcClient db, DatabaseWriter writer, Activities activities, Games games) {
        this.games = games;
        this.db = db;
        this.writer = writer;
        this.activities = activities;
    }

    @Override
    public void reached(JdbcClient sql, StoredRun run, Setup setup) {
        activities.openTo(sql, run.playerId(), run.game()).forEach(activity -> note(sql, activity, run));
    }

    private static void note(JdbcClient sql, Activity activity, StoredRun run) {
        if (activity.requiredGame().includes(run)) {
            Attempt.of(run, run.isDone(activity.setup().game())).saveForActivity(sql, activity.id());
        }
    }

    /**
     * Fills in the results of activities from releases that did not store results, by working them out from the runs.
     */
    @PostConstruct
    void takeFromOldRuns() {
        for (Activity activity : activities.lackingResults()) {
            List<StoredRun> runs = db.sql(
                            "SELECT runs.* FROM runs JOIN seats USING (player_id) JOIN activities USING (class_code, game) WHERE activities.id = ? ORDER BY last_activity")
                    .param(activity.id())
                    .query((row, number) -> StoredRun.of(row))
                    .list();
            writer.write(sql -> {
                runs.stream()
                        .filter(run -> run.seed()
                                        == activity.requiredGame()
                                                .setupFor(run.playerId())
                                                .seed()
                                || !run.lastActivity().isBefore(activity.setAt()))
                        .forEach(run -> note(sql, activity, run));
                return sql.sql("UPDATE activities SET lacks_results = FALSE WHERE id = ?")
                        .param(activity.id())
                        .update();
            });
        }
    }

    /** Adds to the lookup the results that match an SQL condition with one parameter. */
    void readInto(ResultLookup lookup, String condition, String value) {
        db.sql("SELECT results.*, runs.* FROM results LEFT JOIN runs ON runs.id = run_id WHERE puzzle IS NULL AND "
                        + condition)
                .param(value)
                .query(row -> {
                    boolean hasItsRun = row.getString("id") != null;
                    Attempt attempt = Attempt.of(row);
                    if (attempt.finishedAt() != null) {
                        lookup.put(row, finished(row, attempt, attempt.finishedAt()));
                    } else if (hasItsRun) {
                        lookup.put(row, unfinished(StoredRun.of(row)));
                    }
                });
    }

    /**
     * Returns the result for an attempt that is not recorded as finished. If its run is complete all the same, the run
     * was finished while the activity was closed, and does not count.
     */
    private RunResult unfinished(StoredRun run) {
        boolean isDone = games.find(run.game()).filter(run::isDone).isPresent();
        return isDone ? RunResult.notCounted(run) : RunResult.underWay(run);
    }

    private static RunResult finished(ResultSet row, Attempt result, Instant finishedAt) throws SQLException {
        return new RunResult(
                row.getString("id"),
                RunResult.Status.DONE,
                result.progress(),
                result.score(),
                result.par(),
                result.help().undos(),
                Math.max(0, row.getInt("undos") - result.help().undos()),
                result.help().hints(),
                result.help().headStart(),
                finishedAt);
    }
}
