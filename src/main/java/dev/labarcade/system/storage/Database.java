package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Hides the differences between SQLite and PostgreSQL from the rest of the storage code. */
sealed interface Database permits SqliteDatabase, PostgresDatabase {

    /**
     * The SQL fragments and settings that are specific to one kind of database.
     *
     * @param begin the statement that starts a write transaction
     * @param writers how many write transactions can usefully run at once
     * @param orderedByKey the suffix of {@code CREATE TABLE} that stores the rows in primary key order
     * @param advice what to tell the administrator if the database cannot be opened or its tables cannot be created
     */
    record Dialect(String begin, int writers, String orderedByKey, String advice) {}

    Dialect dialect();

    HikariConfig connections();

    /** Runs any checks or set-up that the database needs before Flyway creates or updates the tables. */
    void prepare(JdbcClient db, boolean isNew);

    /**
     * Checks that the database files have not been deleted or replaced. This is called just before each commit, because
     * data committed to a deleted or replaced file would be missing after a restart.
     */
    default void checkFilesInPlace() throws SQLException {}
}
