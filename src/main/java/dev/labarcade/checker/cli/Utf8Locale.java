package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.BuildFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Under the POSIX locale, Java cannot open a path with accents. The checker then starts itself again in another. */
final class Utf8Locale {
    private static final String AGAIN =
            "mapfile -d '' words < /proc/$PPID/cmdline; LC_ALL=C.UTF-8 exec \"${words[@]}\"";

    private Utf8Locale() {}

    static boolean isNeeded(String[] arguments) {
        boolean isGarbled = (String.join("", arguments) + System.getProperty("user.dir"))
                .chars()
                .anyMatch(character -> character > '~' || character == '?');
        return isGarbled
                && System.getProperty("sun.jnu.encoding", "").startsWith("ANSI")
                && !"C.UTF-8".equals(System.getenv("LC_ALL"))
                && Files.exists(Path.of("/proc/self/cmdline"))
                && BuildFolder.findTool("bash").isPresent();
    }

    /** Returns the exit status. Only Linux still has the arguments as they were typed. */
    static int startAgain() throws IOException, InterruptedException {
        Process again = new ProcessBuilder("bash", "-c", AGAIN).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(again::destroy));
        return again.waitFor();
    }
}
