package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Runs one write transaction at a time on a connection of the writer's.
 *
 * <p>It sends BEGIN and COMMIT itself. With auto-commit off, the SQLite driver begins the next transaction inside
 * {@code commit()}, and so can report a failure for a commit that was made.
 */
final class Transactions {

    private final Database database;
    private final HikariDataSource writers;
    private final HikariDataSource readers;

    Transactions(Database database, HikariDataSource writers, HikariDataSource readers) {
        this.database = database;
        this.writers = writers;
        this.readers = readers;
    }

    /**
     * Commits all of the work or none of it. What the work throws is passed on.
     *
     * @throws SQLException if the transaction could not be begun or committed
     */
    void run(Consumer<JdbcClient> work) throws SQLException {
        try (Connection connection = writers.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(database.dialect().begin());
            try {
                work.accept(JdbcClient.create(new SingleConnectionDataSource(connection, true)));
                checkFilesInPlace();
                commit(statement);
            } catch (SQLException | RuntimeException | Error e) {
                rollBack(connection, statement);
                throw e;
            }
        }
    }

    /** SQL's classes of error 08 and 57 are a broken connection and a server that is going down. */
    private static void commit(Statement statement) throws SQLException {
        try {
            statement.execute("COMMIT");
        } catch (SQLException e) {
            if (String.valueOf(e.getSQLState()).matches("(08|57).*")) {
                throw new CommitInDoubtException(e);
            }
            throw e;
        }
    }

    private void checkFilesInPlace() throws SQLException {
        try {
            database.checkFilesInPlace();
        } catch (SQLException e) {
            writers.getHikariPoolMXBean().softEvictConnections();
            readers.getHikariPoolMXBean().softEvictConnections();
            throw e;
        }
    }

    private void rollBack(Connection connection, Statement statement) {
        try {
            statement.execute("ROLLBACK");
        } catch (SQLException e) {
            // Either it is rolled back already or the connection is broken. Closing it settles both.
            writers.evictConnection(connection);
        }
    }
}
