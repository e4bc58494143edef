package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What differs between SQLite and PostgreSQL. */
interface Database {

    /** How to connect. */
    HikariConfig connections();

    /** The statement that starts a transaction that will write. */
    String begin();

    /** How many transactions are worth having under way at once. */
    int writers();

    /** What follows {@code CREATE TABLE} to keep the rows in the order of their key. */
    String orderedByKey();

    /** What to do if it cannot be opened. */
    String advice();

    /** What to do if the tables cannot be made. */
    String adviceOnTables();

    /**
     * Brings the tables up to date, with whatever this kind of database needs around that.
     *
     * @param isNew whether it has none of our tables yet
     */
    void migrate(JdbcClient db, boolean isNew, Runnable migrations);

    /** The disk that it lies on, if that is this machine's. */
    default Optional<SqliteDisk> disk(JdbcClient db) {
        return Optional.empty();
    }

    /**
     * Checks, just before a commit, that it will end up where the next start will look.
     *
     * @throws SQLException if not; connections that are open are then of no more use
     */
    default void checkInPlace() throws SQLException {}
}
