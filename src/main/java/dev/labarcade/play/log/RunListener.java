package dev.labarcade.play.log;

import org.springframework.jdbc.core.simple.JdbcClient;

/** Declared as a bean by a feature that keeps results. */
@FunctionalInterface
public interface RunListener {

    /** Called when a run begins and when it is done, in the same write as the move. */
    void reached(JdbcClient sql, Head run);
}
