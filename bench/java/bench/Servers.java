package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.system.TimeUtils;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The servers that are measured, all with the same heap and collector. */
final class Servers {

    private static final List<String> JVM = List.of("-Xmx256m", "-XX:+UseSerialGC");

    private Servers() {}

    private static Server java(String... arguments) {
        return new Server()
                .javaArguments(Stream.concat(JVM.stream(), Stream.of(arguments)).toList());
    }

    /**
     * Starts the server and warms it up. The warm-up has only a few players, to leave processor time for the JIT
     * compiler.
     */
    static Server warm(Server server) {
        server.start();
        for (int round = 0; round < Mode.pick(10, 0); round++) {
            Load.play(server, 4, 4, 0);
        }
        return server;
    }

    /** Stops the Java servers if the benchmark is interrupted. PostgreSQL is left to its own shutdown hook. */
    static void stopAll() {
        ProcessHandle.current()
                .children()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .forEach(ProcessHandle::destroy);
    }

    static Server product() {
        return java("-jar", "target/lab-arcade.jar").with("ARCADE_LIMITS_ENABLED", "false");
    }

    /** Returns a server with this many runs of 100 entries, under ids as scattered as real ones. */
    static Server filled(int runs) {
        Server server = product().start();
        String numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) ";
        JdbcClient db = server.db();
        db.sql(numbers + "INSERT INTO players SELECT char(65 + i % 58) || hex(randomblob(10)), FALSE FROM n")
                .param(Mode.pick(runs, 10))
                .update();
        db.sql("INSERT INTO devices SELECT id, id FROM players").update();
        db.sql(
                        "INSERT INTO runs SELECT id, id, 'explorer', 1, '', 100, 'open', 'Found 0 of 5', 0, 0, ?, FALSE, '', NULL, NULL, '', NULL, FALSE, FALSE FROM players")
                .param(TimeUtils.toMicros(Instant.now()))
                .update();
        db.sql(numbers + "INSERT INTO moves SELECT id, i, 'COMMAND', 'n' FROM players CROSS JOIN n")
                .param(100)
                .update();
        db.sql("PRAGMA wal_checkpoint(TRUNCATE)").query().listOfRows();
        server.kill();
        return server;
    }

    /** Returns the last release, which bench/run builds. The quick mode compares the product with itself instead. */
    static Server lastRelease() {
        if (Mode.IS_QUICK) {
            return product();
        }
        return java("-jar", "target/last-release/target/lab-arcade.jar").with("ARCADE_LIMITS_ENABLED", "false");
    }

    /** Unpacks and trains the jar as the Dockerfile does, and gives servers that start as the image does in 512 MB. */
    static Supplier<Server> asInTheImage() {
        assertThat(Runtime.version().feature())
                .as("this measure needs JAVA_HOME to be a JDK 25")
                .isGreaterThanOrEqualTo(25);
        Path folder = Programs.scratchFolder();
        Path home = Path.of(System.getProperty("java.home"));
        Programs.run(
                folder,
                home.resolve("bin/java"),
                "-Djarmode=tools",
                "-jar",
                Path.of("target/lab-arcade.jar").toAbsolutePath(),
                "extract",
                "--destination",
                ".");
        Programs.run(
                folder,
                "env",
                "JAVA_HOME=" + home,
                "bash",
                Path.of("deploy/train").toAbsolutePath());
        return () -> new Server()
                .without("ARCADE_WARM_UP")
                .javaArguments(List.of(
                        "-XX:+UseSerialGC",
                        "-XX:MaxRAM=512m",
                        "-XX:MaxRAMPercentage=40",
                        "-Xms128m",
                        "-XX:TrimNativeHeapInterval=5000",
                        // Fails, rather than starts slowly, if the cache does not fit.
                        "-XX:AOTMode=on",
                        "-XX:-UseBASE64Intrinsics",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-AOTAdapterCaching",
                        "-XX:AOTCache=" + folder.resolve("lab-arcade.aot"),
                        "-jar",
                        folder.resolve("lab-arcade.jar").toString()));
    }
}
