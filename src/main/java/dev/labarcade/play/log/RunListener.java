package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Declared as a bean by a feature that keeps results. */
@FunctionalInterface
public interface RunListener {

    /** Called when a run begins, and when it reaches its goal or is given up, in the same write as the move. */
    void reached(JdbcClient sql, StoredRun run, Setup setup);
}
