package dev.labarcade.system.storage;

import dev.labarcade.system.Tokens;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** The room that the SQLite file has, and takes. */
record SqliteDisk(Path file, JdbcClient db) {

    private static final Logger log = LoggerFactory.getLogger(SqliteDisk.class);
    private static final long LOW_BYTES = 64 << 20;
    private static final long RESERVE_BYTES = 4 << 20;
    private static final long LARGE_WAL_BYTES = 32 << 20;

    /** Those that a teacher types into. */
    private static final List<String> TABLES_OF_NAMES = List.of("seats", "classes", "activities", "colleagues");

    /** Every move waits too while the log is being emptied. */
    private static final int WAIT_FOR_READERS_MILLIS = 250;

    private File folder() {
        return Objects.requireNonNull(file.getParent()).toFile();
    }

    /** Pages that deleting has freed count as room, although the file keeps them. */
    boolean isNearlyFull() {
        long low = Math.min(LOW_BYTES, folder().getTotalSpace() / 10);
        long free = folder().getUsableSpace();
        return free < low
                && free
                                + db.sql(
                                                "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")
                                        .query(Long.class)
                                        .single()
                        < low;
    }

    /** Moves the log's pages into the file and cuts it to nothing. Returns false if a reader, such as a backup, is in the way. */
    boolean emptyWal() {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet wasBusy = statement.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
            return wasBusy.next() && !wasBusy.getBoolean(1);
        } catch (SQLException e) {
            log.debug("SQLite's log could not be emptied.", e);
            return false;
        }
    }

    /**
     * When SQLite moves a row to another page, a copy may stay behind in the old page's free space, where deleting the row
     * does not find it. Emptying a table wipes all its pages. Returns false if nothing could be written.
     */
    boolean rewriteTablesOfNames() {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            for (String table : TABLES_OF_NAMES) {
                statement.execute("CREATE TEMP TABLE kept AS SELECT * FROM " + table);
                statement.execute("DELETE FROM " + table);
                statement.execute("INSERT INTO " + table + " SELECT * FROM kept");
                statement.execute("DROP TABLE kept");
            }
            statement.execute("COMMIT");
            return true;
        } catch (SQLException e) {
            log.debug("The tables of names could not be rewritten.", e);
            return false;
        }
    }

    private Connection connect() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(WAIT_FOR_READERS_MILLIS);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        // Emptying a table for a moment must not delete what refers to it.
        config.enforceForeignKeys(false);
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    /** SQLite empties it by itself only at a moment when nobody reads, which a busy server may never have. */
    boolean hasLargeWal() {
        return new File(file + "-wal").length() > LARGE_WAL_BYTES;
    }

    /** Even deleting needs some room. This file holds that room until then. */
    void keepReserve() throws IOException {
        long size = Math.min(RESERVE_BYTES, folder().getTotalSpace() / 10);
        if (Files.notExists(reserve()) && folder().getUsableSpace() > 2 * size) {
            // Not zeros, which some file systems store in no room at all.
            Files.write(reserve(), Tokens.randomBytes((int) size));
        }
    }

    /** Returns whether there was one to give up. */
    boolean releaseReserve() {
        return reserve().toFile().delete();
    }

    private Path reserve() {
        return file.resolveSibling("arcade.reserve");
    }
}
