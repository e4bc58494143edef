package dev.labarcade.system.storage;

import dev.labarcade.system.StartupProblem;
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

/** Copies the SQLite database while a server may be using it, since the image has no {@code sqlite3} to do that. */
@Component
public class Backup implements ApplicationRunner {

    /** Started with this option and a file name, the application makes the copy and stops. */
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
            throw new StartupProblem("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
        }
        if (files.size() != 1 || files.get(0).isBlank()) {
            throw new StartupProblem("--backup needs the name of one new file, as in --backup=backup.db.");
        }
        try {
            copyTo(Path.of(files.get(0)).toAbsolutePath());
        } catch (IOException | InvalidPathException | DataAccessException e) {
            throw new StartupProblem(
                    "No backup was made. Name a file that does not exist yet, in a folder that this user can write to.");
        }
        System.out.println("Copied " + database + " to " + files.get(0));
    }

    /** SQLite would create a file that everyone can read, so it is given an empty one to fill. */
    private void copyTo(Path file) throws IOException {
        PrivateFiles.create(file);
        try {
            db.sql("VACUUM INTO ?").param(file.toString()).update();
        } catch (DataAccessException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }
}
