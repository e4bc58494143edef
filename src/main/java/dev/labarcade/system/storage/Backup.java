package dev.labarcade.system.storage;

import dev.labarcade.system.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Backs up the SQLite database, even while a server is using it. The application does this itself because the Docker
 * image has no {@code sqlite3} command.
 */
@Component
public class Backup implements ApplicationRunner {

    /** The name of the command-line option. Given {@code --backup=FILE}, the application writes a backup and exits. */
    public static final String OPTION = "backup";

    private final Database database;
    private final JdbcClient db;

    Backup(Database database, JdbcClient db) {
        this.database = database;
        this.db = db;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        List<String> files = arguments.getOptionValues(OPTION);
        if (files == null) {
            return;
        }
        if (!(database instanceof SqliteDatabase)) {
            throw new StartupException("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
        }
        if (files.size() != 1 || files.get(0).isBlank()) {
            throw new StartupException("--backup needs the name of one new file, as in --backup=backup.db.");
        }
        try {
            copyTo(Path.of(files.get(0)).toAbsolutePath());
        } catch (IOException | InvalidPathException | DataAccessException e) {
            throw new StartupException(
                    "No backup was made. Name a file that does not exist yet, in a folder that this user can write to.");
        }
        System.out.println("Copied " + database + " to " + files.get(0));
    }

    /**
     * Copies the database to a new file that only its owner can read. This method creates the empty file itself,
     * because a file created by SQLite would be readable by every user.
     */
    private void copyTo(Path file) throws IOException {
        OwnerOnlyPermissions.create(file);
        try {
            db.sql("VACUUM INTO ?").param(file.toString()).update();
        } catch (DataAccessException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }
}
