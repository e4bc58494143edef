package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What differs between SQLite and PostgreSQL. */
sealed interface Database permits SqliteDatabase, PostgresDatabase {

    /**
     * The facts that differ.
     *
     * @param begin the statement that starts a transaction that will write
     * @param writers how many transactions are worth having under way at once
     * @param orderedByKey what follows {@code CREATE TABLE} to keep the rows in the order of their key
     * @param advice what to do if the database cannot be opened, or its tables cannot be made
     */
    record Dialect(String begin, int writers, String orderedByKey, String advice) {}

    Dialect dialect();

    HikariConfig connections();

    /** What this kind of database needs before its tables are made or updated. */
    void prepare(JdbcClient db, boolean isNew);

    /** Checks, just before a commit, that it will end up where the next start will look. */
    default void checkFilesInPlace() throws SQLException {}
}
