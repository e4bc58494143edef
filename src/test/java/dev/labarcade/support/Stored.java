package dev.labarcade.support;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads stored data directly from the database, bypassing the application. */
public final class Stored {

    private Stored() {}

    public static List<String> log(JdbcClient db, String runId) {
        return db.sql(
                        "SELECT CASE kind WHEN 'COMMAND' THEN command ELSE kind END FROM moves WHERE run_id = ? ORDER BY turn")
                .param(runId)
                .query(String.class)
                .list();
    }
}
