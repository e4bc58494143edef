package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Performs all writes to the database. Writes that are waiting at the same time share one commit, because syncing the
 * disk costs far more than the writes do.
 */
public final class DatabaseWriter implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(DatabaseWriter.class);
    private static final int MAX_BATCH = 200;
    private static final Duration MAX_WAIT = Duration.ofSeconds(3);

    /**
     * The minimum time that a writer thread leaves between commits. Writes that arrive meanwhile are committed
     * together. Without this wait, a fast disk would lead to a separate commit for almost every write.
     */
    private static final Duration MIN_COMMIT_INTERVAL = Duration.ofMillis(2);

    private final BlockingQueue<Job<?>> waiting = new LinkedBlockingQueue<>();
    private final AtomicBoolean failing = new AtomicBoolean();
    private final HikariDataSource connections;
    private final TransactionRunner transactions;
    private final ExecutorService threads;

    DatabaseWriter(Database database, HikariDataSource connections, HikariDataSource readers) {
        int threadCount = connections.getMaximumPoolSize();
        this.connections = connections;
        this.transactions = new TransactionRunner(database, connections, readers);
        this.threads = Executors.newFixedThreadPool(threadCount, task -> new Thread(task, "writer"));
        for (int i = 0; i < threadCount; i++) {
            threads.execute(this::commitBatchesUntilStopped);
        }
    }

    /**
     * Runs the work in a transaction, and returns the work's result once the transaction is committed.
     *
     * <p>If another caller's work in the same transaction fails, this work is rolled back and run again. So the work
     * must have no side effects other than through the {@code JdbcClient} that it is given.
     *
     * @throws CommitInDoubtException if it is unknown whether the work was committed
     * @throws DataAccessException if the work was not committed
     */
    public <T> T write(Function<JdbcClient, T> work) {
        if (threads.isShutdown()) {
            throw new DataAccessResourceFailureException("The server is stopping.");
        }
        Job<T> job = new Job<>(work);
        waiting.add(job);
        try {
            return job.outcome.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /**
     * Pauses this writer, so that another connection can take SQLite's write lock. Without a pause, a busy writer might
     * never leave the lock free. Returns the writer's only connection, and writes resume when the caller closes it.
     */
    Connection pause() throws SQLException {
        return connections.getConnection();
    }

    private void commitBatchesUntilStopped() {
        try {
            long nextCommit = System.nanoTime();
            while (true) {
                List<Job<?>> batch = new ArrayList<>();
                batch.add(waiting.take());
                LockSupport.parkNanos(nextCommit - System.nanoTime());
                nextCommit = System.nanoTime() + MIN_COMMIT_INTERVAL.toNanos();
                waiting.drainTo(batch, MAX_BATCH - 1);
                commit(batch);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Commits the jobs in one transaction. If a job fails, its caller gets the exception, and the transaction is tried
     * again without that job.
     */
    private void commit(List<Job<?>> batch) {
        removeFinishedJobs(batch);
        while (!batch.isEmpty()) {
            tryToCommit(batch);
            removeFinishedJobs(batch);
        }
    }

    private void tryToCommit(List<Job<?>> batch) {
        try {
            transactions.run(sql -> batch.forEach(job -> job.run(sql)));
            if (failing.getAndSet(false)) {
                log.info("Writes to the database succeed again.");
            }
            batch.forEach(Job::succeed);
        } catch (CommitInDoubtException e) {
            logFirstFailure(e);
            batch.forEach(job -> job.fail(e));
        } catch (SQLException | RuntimeException | Error e) {
            if (isDeadlock(e)) {
                return;
            }
            logFirstFailure(e);
            boolean wasCausedByAJob = batch.stream().anyMatch(Job::isFinished);
            if (!wasCausedByAJob) {
                batch.forEach(job -> job.fail(new DataAccessResourceFailureException("Nothing was committed.", e)));
            }
        }
    }

    /**
     * Returns whether PostgreSQL aborted the transaction because two transactions were waiting for each other's rows.
     * Such a transaction should be tried again.
     */
    private static boolean isDeadlock(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException cause
                && "40P01".equals(cause.getSQLState());
    }

    /** Fails the jobs that have waited too long, and then removes every job that has succeeded or failed. */
    private static void removeFinishedJobs(List<Job<?>> batch) {
        long now = System.nanoTime();
        for (Job<?> job : batch) {
            if (!job.isFinished() && now - job.queuedAt > MAX_WAIT.toNanos()) {
                job.fail(new DataAccessResourceFailureException("The database is too slow to take this write."));
            }
        }
        batch.removeIf(Job::isFinished);
    }

    private void logFirstFailure(Throwable cause) {
        if (failing.compareAndSet(false, true)) {
            log.warn(
                    "A write to the database failed: {}",
                    NestedExceptionUtils.getMostSpecificCause(cause).toString());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        waiting.forEach(job -> job.fail(new DataAccessResourceFailureException("The server is stopping.")));
        connections.close();
    }

    private static final class Job<T> {
        private final Function<JdbcClient, T> work;
        private final CompletableFuture<T> outcome = new CompletableFuture<>();
        private final long queuedAt = System.nanoTime();
        private @Nullable T result;

        Job(Function<JdbcClient, T> work) {
            this.work = work;
        }

        void run(JdbcClient sql) {
            try {
                result = work.apply(sql);
            } catch (RuntimeException e) {
                if (!isDeadlock(e)) {
                    fail(e);
                }
                throw e;
            }
        }

        boolean isFinished() {
            return outcome.isDone();
        }

        void succeed() {
            outcome.complete(result);
        }

        void fail(RuntimeException cause) {
            outcome.completeExceptionally(cause);
        }
    }
}
