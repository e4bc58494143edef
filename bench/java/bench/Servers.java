package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The servers that are measured, all with the same heap and collector. None is started yet. */
final class Servers {

    private static final List<String> JVM = List.of("-Xmx256m", "-XX:+UseSerialGC");

    private Servers() {}

    private static Server java(String... arguments) {
        return new Server()
                .javaArguments(Stream.concat(JVM.stream(), Stream.of(arguments)).toList());
    }

    static Server product() {
        return java("-jar", "target/lab-arcade.jar").with("ARCADE_LIMITS_ENABLED", "false");
    }

    static Server baselineA() {
        return java(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Baseline.class.getName());
    }

    static Server baselineB() {
        return baselineA()
                .with(
                        "BASELINE_SESSIONS",
                        Programs.scratchFolder().resolve("sessions.db").toString());
    }

    /** Unpacks and trains the jar as the Dockerfile does, and gives servers that start as the image does. */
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
        return () -> java(
                        "-XX:AOTCache=" + folder.resolve("lab-arcade.aot"),
                        "-jar",
                        folder.resolve("lab-arcade.jar").toString())
                .with("ARCADE_TEACHER_KEY", "");
    }
}
