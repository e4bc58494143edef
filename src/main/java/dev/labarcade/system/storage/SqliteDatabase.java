package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import dev.labarcade.system.StartupException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A SQLite database, which is stored as a file in the data folder. */
final class SqliteDatabase implements Database {

    private static final Logger log = LoggerFactory.getLogger(SqliteDatabase.class);
    private static final String MAKE_WRITABLE =
            "Let this user write to the folder and its files (for the Docker image: chown -R 10001 on the folder that you mount), or set ARCADE_DATA_DIR to another.";

    private final Path file;
    /**
     * The file keys (inodes) of the database file and its write-ahead log, as seen at the last commit. Only the single
     * writer thread uses this field.
     */
    private List<Object> openFileKeys = List.of();

    SqliteDatabase(Path file) {
        this.file = file;
        try {
            Files.createDirectories(file.getParent());
            if (Files.notExists(file)) {
                OwnerOnlyPermissions.create(file);
            }
            if (!Files.isWritable(file.getParent()) || !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException e) {
            throw new StartupException("The data folder " + file.getParent() + " is not writable. " + MAKE_WRITABLE);
        }
        // Make existing database files private too. An earlier release or a restored backup may have left files that
        // other users can read. A write-ahead log that SQLite creates later inherits the database file's permissions.
        for (String ending : List.of("", "-wal", "-shm")) {
            OwnerOnlyPermissions.restrict(file.resolveSibling(file.getFileName() + ending));
        }
    }

    Path file() {
        return file;
    }

    /**
     * Returns SQLite's dialect. Transactions start with {@code BEGIN IMMEDIATE}, because after a plain {@code BEGIN}
     * the first write can fail at once instead of waiting for the write lock.
     */
    @Override
    public Dialect dialect() {
        return new Dialect(
                "BEGIN IMMEDIATE",
                1,
                "WITHOUT ROWID",
                "Check that the disk has room, and that the file is Lab Arcade's own. If Java's temporary folder is mounted noexec, start Java with -Dorg.sqlite.tmpdir=FOLDER.");
    }

    /**
     * Runs {@code VACUUM} once, to erase deleted data that early releases left in the database file. SQLite's
     * {@code user_version} is then set to 1, so that later starts skip this step.
     */
    @Override
    public void prepare(JdbcClient db, boolean isNew) {
        try {
            if (db.sql("PRAGMA user_version").query(Integer.class).single() == 0) {
                db.sql("VACUUM").update();
                db.sql("PRAGMA user_version = 1").update();
            }
        } catch (DataAccessException e) {
            log.warn(
                    "What an earlier release deleted is still in {}. The next start tries again; it needs twice that file's size in free space.",
                    file);
        }
    }

    @Override
    public HikariConfig connections() {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:sqlite:" + file.toUri());
        config.setDataSourceProperties(settings().toProperties());
        config.setMaxLifetime(0);
        return config;
    }

    /**
     * Opens a connection for {@link DeletedDataWiper}. The connection waits only briefly for a lock, because players'
     * moves are blocked during a wipe. Foreign keys are off because the wiper empties and refills tables, and emptying
     * a table must not cascade to other tables.
     */
    Connection connectForWiping() throws SQLException {
        SQLiteConfig sqlite = settings();
        sqlite.setBusyTimeout(250);
        sqlite.enforceForeignKeys(false);
        sqlite.setTempStore(SQLiteConfig.TempStore.MEMORY);
        return sqlite.createConnection("jdbc:sqlite:" + file.toUri());
    }

    private static SQLiteConfig settings() {
        SQLiteConfig sqlite = new SQLiteConfig();
        sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
        sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        sqlite.enforceForeignKeys(true);
        sqlite.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        sqlite.setJournalSizeLimit(8 << 20);
        sqlite.setBusyTimeout(2_000);
        sqlite.setGetGeneratedKeys(false);
        // Forbid SQLite to create the file, so that a missing database is not silently replaced by an empty database.
        sqlite.resetOpenMode(SQLiteOpenMode.CREATE);
        return sqlite;
    }

    /**
     * Throws if the database file or its write-ahead log has been deleted or replaced since the last commit. On Unix,
     * writing to an open file still succeeds after the file is deleted. Without this check, moves would seem to be
     * saved but would be gone after a restart.
     */
    @Override
    public void checkFilesInPlace() throws SQLException {
        List<Object> before = openFileKeys;
        openFileKeys = List.of();
        try {
            List<Object> now = List.of(fileKey(file), fileKey(file.resolveSibling(file.getFileName() + "-wal")));
            if (!before.isEmpty() && !before.equals(now)) {
                throw new SQLException("The database file " + file + " was replaced.");
            }
            openFileKeys = now;
        } catch (IOException e) {
            throw new SQLException("The database file " + file + " is gone.", e);
        }
    }

    private static Object fileKey(Path path) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey(), path);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
