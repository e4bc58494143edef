package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Receives a call when a run begins or finishes. To store the results of runs, declare a bean of this type. */
@FunctionalInterface
public interface RunListener {

    /**
     * Called when a new game is first stored, and when the player wins or the game ends in another way, such as by
     * giving up. The call is made inside the database transaction that stores that change.
     */
    void runBeganOrFinished(JdbcClient sql, StoredRun run, Setup setup);
}
