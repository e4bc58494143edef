package dev.labarcade.system.storage;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Watches the room on the disk, and deletes so that the data is really gone. PostgreSQL's disk is its own affair. */
@Component
public class Storeroom {

    private static final Logger log = LoggerFactory.getLogger(Storeroom.class);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(5);

    private final Optional<SqliteDisk> disk;
    private final DatabaseWriter writer;
    private final AtomicBoolean wasNearlyFull = new AtomicBoolean();

    // Whether SQLite's log, or its tables of names, may still hold what was deleted. A start cannot know, so it assumes
    // that.
    private volatile boolean isWipeOwed = true;
    private volatile boolean isRewriteOwed = true;

    private long lastTry = System.nanoTime();

    Storeroom(Database database, JdbcClient db, DatabaseWriter writer) {
        this.disk = database.disk(db);
        this.writer = writer;
    }

    public boolean isNearlyFull() {
        boolean isNearlyFull = disk.filter(SqliteDisk::isNearlyFull).isPresent();
        if (wasNearlyFull.getAndSet(isNearlyFull) != isNearlyFull) {
            log.warn(
                    isNearlyFull
                            ? "The disk is nearly full, so new runs are refused. Free some space, or delete a class."
                            : "The disk has room again.");
        }
        return isNearlyFull;
    }

    /** A write that deletes. It works on a full disk too, and what it deleted is overwritten in SQLite's file and log. */
    public <T> T erase(Function<JdbcClient, T> work) {
        T result;
        try {
            result = writer.write(work);
        } catch (DataAccessException failure) {
            if (disk.isEmpty() || !disk.get().releaseReserve()) {
                throw failure;
            }
            emptyWal();
            result = writer.write(work);
        }
        wipe();
        return result;
    }

    /** The same for a write that deletes what a teacher has typed, of which not even a stray copy may stay. */
    public void eraseNames(Function<JdbcClient, ?> work) {
        erase(work);
        rewrite();
        wipe();
    }

    private synchronized void rewrite() {
        isRewriteOwed = disk.isPresent() && !writer.betweenCommits(disk.get()::rewriteTablesOfNames);
    }

    /** A try that fails holds up the moves, so the next does not follow at once. */
    private synchronized void wipe() {
        if (!isWipeOwed || System.nanoTime() - lastTry > BETWEEN_TRIES.toNanos()) {
            emptyWal();
        }
    }

    private synchronized void emptyWal() {
        isWipeOwed = disk.isPresent() && !writer.betweenCommits(disk.get()::emptyWal);
        lastTry = System.nanoTime();
    }

    @Scheduled(fixedDelayString = "5s")
    void tidy() {
        try {
            if (isRewriteOwed) {
                rewrite();
                wipe();
            }
            if (isWipeOwed || disk.filter(SqliteDisk::hasLargeWal).isPresent()) {
                emptyWal();
            }
            if (disk.isPresent() && !isNearlyFull()) {
                disk.get().keepReserve();
            }
        } catch (IOException | DataAccessException e) {
            log.debug("The disk could not be looked after.", e);
        }
    }
}
