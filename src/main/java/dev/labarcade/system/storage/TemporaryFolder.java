package dev.labarcade.system.storage;

import dev.labarcade.system.StartupProblem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** Java's temporary folder, which the web server works in and SQLite's driver unpacks itself into. */
final class TemporaryFolder implements ApplicationContextInitializer<ConfigurableApplicationContext> {

    private static final String FOR_SQLITE = "org.sqlite.tmpdir";

    private static Path path() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    @Override
    public void initialize(ConfigurableApplicationContext application) {
        try {
            Files.delete(Files.createTempFile(path(), "arcade", ""));
        } catch (IOException e) {
            throw new StartupProblem("The temporary folder " + path()
                    + " is not writable. Mount one there, or start Java with -Djava.io.tmpdir=FOLDER.");
        }
    }

    /** Where that folder is mounted noexec, the driver goes into the data folder. */
    static void letSqliteUnpack(Path dataFolder) throws IOException {
        if (System.getProperty(FOR_SQLITE) != null || allowsPrograms(path())) {
            return;
        }
        if (!allowsPrograms(dataFolder)) {
            throw new StartupProblem("Neither the temporary folder " + path()
                    + " nor the data folder lets SQLite's driver run (noexec). Start Java with -D" + FOR_SQLITE
                    + "=FOLDER, for one that does.");
        }
        System.setProperty(FOR_SQLITE, dataFolder.toAbsolutePath().toString());
    }

    private static boolean allowsPrograms(Path folder) throws IOException {
        File probe = Files.createTempFile(folder, "arcade", "").toFile();
        boolean allows = probe.setExecutable(true) && probe.canExecute();
        Files.delete(probe.toPath());
        return allows;
    }
}
