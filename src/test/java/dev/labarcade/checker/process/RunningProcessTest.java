package dev.labarcade.checker.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** These tests use a time limit of zero to simulate a machine so busy that a program's time is up before it has run. */
class RunningProcessTest {

    private static final String ASLEEP = "State:\tS";
    private static final String SUSPENDED = "State:\tT";

    /**
     * Runs a shell script and returns how it ends. Monitoring starts only once the shell is in the given state, so that
     * the result does not depend on how quickly the shell starts. Only Linux shows that state, and only there does it
     * matter.
     */
    private static RunningProcess.End endOf(String script, String state) throws Exception {
        Programs.need("sh");
        try (BuildFolder folder = new BuildFolder(Sandbox.NONE)) {
            Path run = folder.subfolder("run");
            Path pidFile = folder.write(run.resolve("pid"), "");
            RunningProcess process = folder.start(List.of("sh", "-c", "echo $$ > pid; " + script), run, 1, "");
            if (ProcessTree.CAN_DETECT_CPU_WAIT) {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> statusOf(pidFile).contains(state));
            }
            return process.await(Duration.ofSeconds(2), Duration.ZERO, 1_000).end();
        }
    }

    private static String statusOf(Path pidFile) throws IOException {
        String pid = Files.readString(pidFile).strip();
        return pid.isEmpty() ? "" : Files.readString(Path.of("/proc", pid, "status"));
    }

    @Test
    void aProgramThatIsSilentWhenItsTimeIsUpStillCountsAsHanging() throws Exception {
        assertThat(endOf("exec /bin/sleep 60", ASLEEP)).isEqualTo(RunningProcess.End.SILENT);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatIsGivenNoTimeToRunDoesNotCountAsHanging() throws Exception {
        assertThat(endOf("kill -STOP $$", SUSPENDED)).isEqualTo(RunningProcess.End.SLOW);
    }

    @Test
    void aProgramThatStillPrintsIsOnlySlow() throws Exception {
        assertThat(endOf("while :; do echo frame; /bin/sleep 0.5; done", ASLEEP))
                .isEqualTo(RunningProcess.End.SLOW);
    }
}
