package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Is notified when a run begins or finishes. A feature that stores results declares a bean of this type. */
@FunctionalInterface
public interface RunListener {

    /**
     * Called when a run begins, and when the run reaches its goal or is given up. The call is made inside the
     * transaction that stores the move.
     */
    void runBeganOrFinished(JdbcClient sql, StoredRun run, Setup setup);
}
