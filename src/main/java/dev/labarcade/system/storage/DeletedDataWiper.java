package dev.labarcade.system.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Erases the remaining copies of deleted data from SQLite's files. SQLite's {@code secure_delete} setting overwrites a
 * deleted row, but that is not enough. One copy of the row stays in the write-ahead log. If SQLite ever moved the row
 * within the file, another copy may remain at the old position.
 */
@Component
public class DeletedDataWiper {

    private static final Logger log = LoggerFactory.getLogger(DeletedDataWiper.class);
    /**
     * The tables that may contain people's names. A wipe erases traces of deleted rows by rewriting only these tables.
     * It avoids a full {@code VACUUM}, which would block players for about a second per million stored moves.
     */
    private static final List<String> TABLES_WITH_NAMES = List.of("seats", "classes", "activities", "colleagues");

    private final Database database;
    private final DatabaseWriter writer;
    /**
     * Records that a wipe is needed. The flag starts as true, because the server may have stopped after a deletion but
     * before the wipe.
     */
    private final AtomicBoolean isDue = new AtomicBoolean(true);

    private boolean isFailing;

    DeletedDataWiper(Database database, DatabaseWriter writer) {
        this.database = database;
        this.writer = writer;
    }

    /** Schedules a wipe of deleted data, which happens within a few seconds. */
    public void wipeSoon() {
        isDue.set(true);
    }

    /** Wipes deleted data now. If the wipe fails, it is tried again every few seconds. */
    public void wipe() {
        wipeSoon();
        wipeIfDue();
    }

    @Scheduled(fixedDelayString = "5s")
    synchronized void wipeIfDue() {
        if (database instanceof SqliteDatabase sqlite && isDue.getAndSet(false)) {
            try {
                overwrite(sqlite);
                isFailing = false;
            } catch (SQLException e) {
                if (!isFailing) {
                    log.warn(
                            "Deleted data may still be on the disk. Wiping it is tried every few seconds: {}",
                            e.getMessage());
                }
                isFailing = true;
                wipeSoon();
            }
        }
    }

    private void overwrite(SqliteDatabase sqlite) throws SQLException {
        Connection paused = writer.pause();
        try (paused;
                Connection connection = sqlite.connectForWiping();
                Statement sql = connection.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            for (String table : TABLES_WITH_NAMES) {
                sql.execute("CREATE TEMP TABLE kept AS SELECT * FROM " + table);
                sql.execute("DELETE FROM " + table);
                sql.execute("INSERT INTO " + table + " SELECT * FROM kept");
                sql.execute("DROP TABLE kept");
            }
            sql.execute("COMMIT");
            if (sql.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)").getBoolean("busy")) {
                throw new SQLException("Something, such as a backup, is reading the database.");
            }
        }
    }
}
