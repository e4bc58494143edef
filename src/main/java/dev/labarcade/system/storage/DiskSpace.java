package dev.labarcade.system.storage;

import java.io.File;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Watches the room on SQLite's disk. PostgreSQL's is left to whoever runs it. */
@Component
public class DiskSpace {

    private static final Logger log = LoggerFactory.getLogger(DiskSpace.class);
    private static final long LOW_BYTES = 64 << 20;
    /** Pages that deleting has freed are room too, although the file keeps them. */
    private static final String FREED_BYTES =
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size";

    private final Database database;
    private final JdbcClient db;
    private final AtomicBoolean wasNearlyFull = new AtomicBoolean();

    DiskSpace(Database database, JdbcClient db) {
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
