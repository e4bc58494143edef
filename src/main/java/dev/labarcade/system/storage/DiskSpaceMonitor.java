package dev.labarcade.system.storage;

import java.io.File;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Monitors the free space on the disk that holds the SQLite file. PostgreSQL's disk is not monitored; that is left to
 * its administrator.
 */
@Component
public class DiskSpaceMonitor {

    private static final Logger log = LoggerFactory.getLogger(DiskSpaceMonitor.class);
    private static final long LOW_BYTES = 64 << 20;
    /**
     * The query for the size of the unused pages inside the SQLite file. Deleting rows does not shrink the file, but
     * the freed pages are reused, so they count as free space.
     */
    private static final String FREED_BYTES =
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size";

    private final Database database;
    private final JdbcClient db;
    private final AtomicBoolean wasNearlyFull = new AtomicBoolean();

    DiskSpaceMonitor(Database database, JdbcClient db) {
        this.database = database;
        this.db = db;
    }

    public boolean isNearlyFull() {
        boolean isNearlyFull =
                database instanceof SqliteDatabase sqlite && isLow(sqlite.file().toFile());
        boolean hasWarned = wasNearlyFull.getAndSet(isNearlyFull);
        if (isNearlyFull && !hasWarned) {
            log.warn("The disk is nearly full, so new runs are refused. Free some space, or delete a class.");
        }
        return isNearlyFull;
    }

    private boolean isLow(File file) {
        long missing = Math.min(LOW_BYTES, file.getTotalSpace() / 10) - file.getUsableSpace();
        return missing > 0 && db.sql(FREED_BYTES).query(Long.class).single() < missing;
    }
}
