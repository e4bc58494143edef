package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.RunListener;
import dev.labarcade.play.log.StoredRun;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores and reads the results of activities in which students play a game. A result is written in the same transaction
 * as the move that completes the game. The result stays the same if the student later uses undo or the run is deleted.
 */
@Repository
public class PlayActivityResultRepository implements RunListener {

    private final JdbcClient db;

    private final ActivityRepository activities;
    private final Games games;

    PlayActivityResultRepository(JdbcClient db, ActivityRepository activities, Games games) {
        this.games = games;
        this.db = db;

        this.activities = activities;
    }

    @Override
    public void runBeganOrFinished(JdbcClient sql, StoredRun run, Setup setup) {
        for (Activity activity : activities.openTo(sql, run.playerId(), run.game())) {
            if (activity.requiredGame().includes(run)) {
                Attempt.of(run, run.isDone(setup.game())).saveForActivity(sql, activity.id());
            }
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

    /** Returns the result for a student who has started the activity's game, but is not recorded as done. */
    private PlayActivityResult unfinished(StoredRun run) {
        boolean isDone = games.find(run.game()).filter(run::isDone).isPresent();
        // No finish was recorded for this student, yet the game may be finished. That happens if they finished it while
        // the activity was closed, which does not count.
        return isDone ? PlayActivityResult.notCounted(run) : PlayActivityResult.underWay(run);
    }

    private static PlayActivityResult finished(ResultSet row, Attempt result, Instant finishedAt) throws SQLException {
        return new PlayActivityResult(
                row.getString("id"),
                PlayActivityResult.Status.DONE,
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
