package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Runs write transactions on connections from the pool of {@link DatabaseWriter}.
 *
 * <p>This class sends BEGIN and COMMIT itself instead of turning auto-commit off. With auto-commit off, the SQLite
 * driver's {@code commit()} also begins the next transaction. If that second step fails, {@code commit()} throws even
 * though the data was committed.
 */
final class TransactionRunner {

    private final Database database;
    private final HikariDataSource writers;
    private final HikariDataSource readers;

    TransactionRunner(Database database, HikariDataSource writers, HikariDataSource readers) {
        this.database = database;
        this.writers = writers;
        this.readers = readers;
    }

    /**
     * Runs the work in a transaction and commits. If the work throws an exception, the transaction is rolled back and
     * the exception is rethrown.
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

    /**
     * Commits the transaction.
     *
     * @throws CommitInDoubtException if the connection broke (SQLSTATE class 08) or the database server is shutting
     *     down (class 57), since the commit may still have succeeded
     */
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
            // ROLLBACK fails if the transaction is already rolled back or the connection is broken. Discarding the
            // connection is safe in both cases.
            writers.evictConnection(connection);
        }
    }
}
