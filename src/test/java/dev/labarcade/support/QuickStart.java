package dev.labarcade.support;

import java.nio.file.Path;
import java.util.List;

/** Halves the time that a test server takes to start, by unpacking the jar once and building a class data archive. */
final class QuickStart {

    private static List<String> arguments;

    private QuickStart() {}

    /** Returns the arguments of the {@code java} command that starts a server from the unpacked jar. */
    static synchronized List<String> arguments() {
        if (arguments == null) {
            Path folder = Programs.scratchFolder();
            Programs.run(
                    folder,
                    Programs.JAVA,
                    "-Djarmode=tools",
                    "-jar",
                    Path.of("target/lab-arcade.jar").toAbsolutePath(),
                    "extract",
                    "--destination",
                    ".");
            String jar = folder.resolve("lab-arcade.jar").toString();
            Programs.run(
                    folder,
                    Programs.JAVA,
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-XX:ArchiveClassesAtExit=classes.jsa",
                    "-Xlog:disable",
                    "-Dspring.context.exit=onRefresh",
                    "-jar",
                    jar);
            arguments = List.of(
                    "-Xmx256m",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"),
                    "-jar",
                    jar);
        }
        return arguments;
    }
}
