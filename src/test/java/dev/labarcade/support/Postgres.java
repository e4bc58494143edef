package dev.labarcade.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.util.FileSystemUtils;

/** A private PostgreSQL server on the loopback interface, which tests may stop and start. */
public final class Postgres {

    private static Postgres shared;

    private final int port = Programs.freePort();
    private final AtomicInteger databases = new AtomicInteger();
    private final Path folder;

    private Postgres() throws IOException {
        folder = Files.createTempDirectory("lab-arcade-postgres");
        if (Programs.isRoot()) {
            Programs.run(folder, "chown", "postgres", folder);
        }
        run("initdb", "--auth=trust", "--username=arcade", "--encoding=UTF8", "--no-locale", "--no-sync", "-D", "data");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stop();
            FileSystemUtils.deleteRecursively(folder.toFile());
        }));
    }

    public static void assumeInstalled() {
        assumeTrue(programs().isPresent(), "PostgreSQL is not installed");
    }

    public static synchronized Postgres shared() {
        assumeInstalled();
        try {
            shared = shared == null ? new Postgres() : shared;
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes an empty database, and returns its URL. */
    public String newDatabase() {
        String name = "arcade" + databases.incrementAndGet();
        run("createdb", "-h", "127.0.0.1", "-p", String.valueOf(port), "-U", "arcade", name);
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=arcade";
    }

    public void start() {
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
    }

    /** Stops the server immediately, as a crash would. */
    public void stop() {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    /**
     * Runs one of PostgreSQL's programs. If the tests run as root, the program runs as the user {@code postgres},
     * because PostgreSQL refuses to run as root.
     */
    private void run(String program, String... arguments) {
        List<Object> command = new ArrayList<>(
                Programs.isRoot() ? List.of(Programs.need("runuser"), "-u", "postgres", "--") : List.of());
        command.add(programs().orElseThrow().resolve(program));
        command.addAll(List.of(arguments));
        Programs.run(folder, command.toArray());
    }

    /**
     * Returns the folder of PostgreSQL's server programs, or empty if they are not installed. Debian's folder is
     * searched first, because Debian does not put these programs on the PATH.
     */
    private static Optional<Path> programs() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Arrays.stream(versions)
                .map(version -> version.toPath().resolve("bin"))
                .filter(bin -> Files.exists(bin.resolve("initdb")))
                .max(Comparator.naturalOrder())
                .or(() -> Programs.find("initdb").map(Path::getParent));
    }
}
