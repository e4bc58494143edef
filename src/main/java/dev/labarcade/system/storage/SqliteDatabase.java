package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import dev.labarcade.system.StartupProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** The SQLite file in the data folder. */
final class SqliteDatabase implements Database {

    private static final int BUSY_TIMEOUT_MILLIS = 2_000;

    private static final Logger log = LoggerFactory.getLogger(SqliteDatabase.class);
    private static final int WAL_KEPT_BYTES = 8 << 20;

    private final Path file;

    /** Held until the tables are up to date, so that of two servers that start together one waits. */
    private final FileChannel starting;

    /** Which files the connections have open. Only the one writer's thread uses it. */
    private List<Object> inUse = List.of();

    SqliteDatabase(Path folder, boolean mustExist) {
        file = fileIn(folder);
        if (mustExist && Files.notExists(file)) {
            throw new StartupProblem(
                    "There is no database at " + file + ". Run this with the server's own ARCADE_DATA_DIR.");
        }
        try {
            Files.createDirectories(folder);
            if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
                throw new AccessDeniedException(file.toString());
            }
            starting = FileChannel.open(
                    file.resolveSibling("arcade.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            starting.lock();
            if (Files.notExists(file)) {
                Files.createFile(file);
            }
            TemporaryFolder.letSqliteUnpack(folder);
        } catch (IOException e) {
            throw new StartupProblem("The data folder " + file.getParent() + " is not writable. " + advice());
        }
    }

    static Path fileIn(Path folder) {
        return folder.toAbsolutePath().normalize().resolve("arcade.db");
    }

    @Override
    public void migrate(JdbcClient db, boolean isNew, Runnable migrations) {
        try (starting) {
            migrations.run();
            wipeOldDeletions(db);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Earlier releases left what was deleted in the file. The file's own version number says that this has been done. */
    private void wipeOldDeletions(JdbcClient db) {
        try {
            if (db.sql("PRAGMA user_version").query(Integer.class).single() == 0) {
                db.sql("VACUUM").update();
                db.sql("PRAGMA user_version = 1").update();
            }
        } catch (DataAccessException e) {
            log.warn(
                    "What an earlier release deleted is still in {}. The next start tries again; it needs as much free space as that file takes.",
                    file);
        }
    }

    @Override
    public Optional<SqliteDisk> disk(JdbcClient db) {
        return Optional.of(new SqliteDisk(file, db));
    }

    @Override
    public HikariConfig connections() {
        SQLiteConfig sqlite = new SQLiteConfig();
        sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
        sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        sqlite.enforceForeignKeys(true);
        sqlite.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        sqlite.setJournalSizeLimit(WAL_KEPT_BYTES);
        sqlite.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        sqlite.setGetGeneratedKeys(false);
        // If the file goes missing, a new and empty one must not quietly take its place.
        sqlite.resetOpenMode(SQLiteOpenMode.CREATE);

        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:sqlite:" + file.toUri());
        config.setDataSourceProperties(sqlite.toProperties());
        config.setMaxLifetime(0);
        return config;
    }

    /** A plain BEGIN starts by reading, and then fails at once if it has to wait to write. */
    @Override
    public String begin() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    public int writers() {
        return 1;
    }

    @Override
    public String orderedByKey() {
        return "WITHOUT ROWID";
    }

    @Override
    public String advice() {
        return "Let this user write to the folder and its files (for the Docker image: chown -R 10001 on the folder that"
                + " you mount), or set ARCADE_DATA_DIR to another.";
    }

    @Override
    public String adviceOnTables() {
        return "Check that the disk has room, and that the file is Lab Arcade's own.";
    }

    /** Unix lets a program go on writing to a file that was deleted or replaced, and those moves would be lost. */
    @Override
    public void checkInPlace() throws SQLException {
        List<Object> before = inUse;
        inUse = List.of();
        try {
            List<Object> now = List.of(identity(file), identity(file.resolveSibling(file.getFileName() + "-wal")));
            if (!before.isEmpty() && !before.equals(now)) {
                throw new SQLException("The database file " + file + " was replaced.");
            }
            inUse = now;
        } catch (IOException e) {
            throw new SQLException("The database file " + file + " is gone.", e);
        }
    }

    private static Object identity(Path path) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey(), path);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
