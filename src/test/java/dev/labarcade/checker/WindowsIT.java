package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the checker and the server under Wine, with the Windows builds of Java and Python. Wine only approximates
 * Windows, but real Windows is not available to the tests.
 */
@Tag("slow")
class WindowsIT {
    private static final Path TOOLS = Path.of(Objects.toString(System.getenv("WINDOWS_TOOLS"), "none"));
    private static final Path FOLDER = Programs.scratchFolder();

    @BeforeAll
    static void prepare() throws IOException {
        assumeTrue(Files.isDirectory(TOOLS), "WINDOWS_TOOLS does not name a folder with Java and Python for Windows");
        Programs.need("wine");
        Programs.need("x86_64-w64-mingw32-gcc");
        for (String file :
                List.of("target/arcade-check.jar", "target/lab-arcade.jar", "src/test/resources/programs/birds.c")) {
            Files.copy(Path.of(file), FOLDER.resolve(Path.of(file).getFileName()));
        }
        shell("mkdir \"$LAB\" temp; mv *.jar *.c \"$LAB\"; wineboot --init");
    }

    @AfterAll
    static void stopWine() {
        if (Files.isDirectory(TOOLS)) {
            shell("wineserver --kill; true");
        }
    }

    private static String shell(String commands) {
        return Programs.run(
                FOLDER,
                "bash",
                "-c",
                "export LC_ALL=C.UTF-8 LAB=$'Zo\\xc3\\xab lab' WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d WINEPREFIX=$PWD/wine WINEPATH=Z:"
                        + TOOLS + "; java() { wine " + TOOLS
                        + "/Library/lib/jvm/bin/java.exe -XX:TieredStopAtLevel=1 -XX:-PrintWarnings -Djava.io.tmpdir=Z:"
                        + FOLDER
                        + "/temp \"$@\"; }; " + commands);
    }

    private static String check(String name, String patch) {
        return shell("cd \"$LAB\"; sed '" + patch + "' birds.c | x86_64-w64-mingw32-gcc -x c -o " + name
                + " -; java -jar arcade-check.jar birds stage=4 -- " + name + " < /dev/null | cat");
    }

    @Test
    void aRightACrashingAndAHangingProgramAreJudgedAndNothingIsLeftBehind() {
        assertThat(check("right.exe", "s/printf(FAREWELL);/printf(FAREWELL); system(\"pause\");/"))
                .contains("7 of 7 rules hold");
        assertThat(check("crash.exe", "s/printf(FAREWELL);/fflush(stdout); *(int *) 0 = 1;/"))
                .contains("FAIL loop", "segmentation fault");
        assertThat(check("hang.exe", "s/printf(FAREWELL);/for (;;) {}/")).contains("FAIL loop", "does not end");

        assertThat(FOLDER.resolve("temp").toFile().list()).noneMatch(name -> name.startsWith("arcade-check"));
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").contains("hang.exe"));
    }

    /** The program is delayed on its first start only, as it might be by a virus scanner or a busy computer. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        silent | for (;;) {}
        slow   | for (;;) { putchar(32); fflush(stdout); _sleep(500); }
        """)
    void aProgramThatIsHeldUpOnlyOnceLosesNothing(String name, String delay) {
        String once = "if (!fopen(\"%1$s\", \"r\")) { fclose(fopen(\"%1$s\", \"w\")); %2$s }".formatted(name, delay);

        assertThat(check(name + ".exe", "/^int main/{n;s/$/ " + once + "/}")).contains("7 of 7 rules hold");
        assertThat(shell("ls \"$LAB\"").lines()).contains(name);
    }

    @Test
    void pythonIsFoundAndItsSourceIsRead() throws IOException {
        Files.copy(Path.of("src/test/resources/programs/letters.py"), FOLDER.resolve("letters.py"));
        String commands =
                "mv letters.py \"$LAB\"; cd \"$LAB\"; java -jar arcade-check.jar letters letters.py < /dev/null | cat";
        assertThat(shell(commands)).contains("15 of 15 rules hold").doesNotContain("unknown");
    }

    @Test
    void theServerStartsAndKeepsAMove() throws Exception {
        int port = Programs.freePort();
        shell("cd \"$LAB\"; SERVER_ADDRESS=127.0.0.1 SERVER_PORT=" + port
                + " ARCADE_WARM_UP=false java -jar lab-arcade.jar < /dev/null > ../log 2>&1 &");
        Path log = FOLDER.resolve("log");
        await().atMost(Duration.ofMinutes(3))
                .until(() -> Files.exists(log)
                        && Files.readString(log, StandardCharsets.ISO_8859_1).contains("is ready at"));
        Tab tab = Server.visitorOf("http://127.0.0.1:" + port).open("/play/birds");
        tab.send("n");
        assertThat(tab.reload().turn()).isEqualTo(1);
    }
}
