package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;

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

    /**
     * Checks, just before a commit, that it will end up where the next start will look.
     *
     * @throws SQLException if not; connections that are open are then of no more use
     */
    default void checkInPlace() throws SQLException {}
}
