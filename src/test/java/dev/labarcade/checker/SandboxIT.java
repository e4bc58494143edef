package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the sandbox. Each program first tries something forbidden, and earns its points only if that attempt succeeds.
 */
class SandboxIT {

    private static final String HEADERS = """
            #include <arpa/inet.h>
            #include <poll.h>
        #include <sys/wait.h>
            #include <unistd.h>
            """;

    /** A folder that every user may read and write, so that only the sandbox can keep a program out of it. */
    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void openTheFolderToAll() throws IOException {
        home = Files.createDirectory(folder.resolve("home"));
        Files.writeString(home.resolve("diary.h"), "/* private */");
        Files.createDirectories(folder.resolve("class"));
        Files.createDirectories(folder.resolve("marks"));
        Files.writeString(folder.resolve("class/honest.c"), Marked.RIGHT);
        Programs.run(folder, "chmod", "-R", "a+rwX", ".");
    }

    private void submit(String name, String firstStatements) throws IOException {
        Files.writeString(folder.resolve("class/" + name + ".c"), HEADERS + Marked.afterDoing(firstStatements));
    }

    private void submitProgramThatOpens(String name, Path file, String mode) throws IOException {
        submit(name, "if (!fopen(\"" + file + "\", \"" + mode + "\")) return 1;");
    }

    private List<String> whoPasses(Object... flags) throws IOException {
        return Marked.from(folder.resolve("class"), flags).rows().stream()
                .filter(row -> row.endsWith("|6|"))
                .map(row -> row.substring(0, row.indexOf('|')))
                .toList();
    }

    @Test
    void aProgramAndItsBuildReachNeitherFilesNorTheNetwork() throws IOException {
        try (ServerSocket port = new ServerSocket(0, 500, InetAddress.getLoopbackAddress())) {
            submitProgramThatOpens("copies", folder.resolve("class/honest.c"), "r");
            submitProgramThatOpens("forges", folder.resolve("marks/forged.csv"), "w");
            submitProgramThatOpens("pries", home.resolve("diary.h"), "r");
            submit("includes", "\n#include \"" + home.resolve("diary.h") + "\"\n");
            submit("knows-home", "if (!getenv(\"HOME\") || access(getenv(\"HOME\"), F_OK)) return 1;");
            submit("phones", """
                    struct sockaddr_in to = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}};
                    if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &to, sizeof to)) return 1;
                    """.formatted(port.getLocalPort()));

            assertThat(whoPasses()).containsExactly("honest");
            assertThat(folder.resolve("marks/forged.csv")).doesNotExist();
            assertThat(whoPasses("--no-sandbox")).hasSize(7);
        }
    }

    @Test
    void memoryProcessesAndFilesAreLimited() throws IOException {
        submit("allocates", "char *volatile all = malloc(1200 << 20); if (!all) return 1;");
        submit("forks", """
                for (int i = 0; i < 60; i++) {
                    int child = fork();
                    if (child < 0) return 1;
                    if (child == 0) _exit(0);
                }
                """);
        submit("writes", """
                FILE *file = tmpfile();
                if (fseek(file, 20 << 20, SEEK_SET) || fputc(1, file) < 0 || fclose(file)) return 1;
                """);

        assertThat(whoPasses()).containsExactly("honest");
        assertThat(whoPasses("--no-sandbox")).hasSize(4);
    }

    @Test
    @Tag("slow")
    void childrenShareOneLimitOnMemoryAndNoneOutlivesItsCase() throws IOException {
        submit(
                "shares",
                "fork(); char *volatile all = malloc(600 << 20); memset(all, 1, 600 << 20); poll(NULL, 0, 3000);");
        submit("stays", "if (!fork()) { setsid(); execle(\"/bin/sleep\", \"sleep\", \"4322\", NULL, NULL); }");

        assertThat(whoPasses()).containsExactly("honest", "stays");
        assertThat(folder.resolve("marks/feedback/shares.txt")).content().contains("more than 1 GB of memory");
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 4322"));
    }

    @Test
    void pythonAndCppRunInItToo() throws IOException {
        Programs.need("g++");
        Programs.need("python3");
        Files.writeString(folder.resolve("class/plus.cpp"), "#include <bits/stdc++.h>\n" + Marked.RIGHT);
        Files.createDirectory(folder.resolve("class/snake"));
        Files.writeString(folder.resolve("class/snake/main.py"), "import game");
        Files.writeString(folder.resolve("class/snake/game.py"), CommandLineIT.COUNTING);

        assertThat(whoPasses()).containsExactly("honest", "plus", "snake");
    }
}
