package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Receives a call when a run begins or finishes. To store the results of runs, declare a bean of this type. */
@FunctionalInterface
public interface RunListener {

    /**
     * Called when a run begins, and when the run reaches its goal or is given up. The call is made inside the
     * transaction that stores the move.
     */
    void runBeganOrFinished(JdbcClient sql, StoredRun run, Setup setup);
}
