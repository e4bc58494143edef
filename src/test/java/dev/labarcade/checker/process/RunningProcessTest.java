package dev.labarcade.checker.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A limit of zero stands for a machine so busy that the time is up before a program has had its turn. */
class RunningProcessTest {

    private static RunningProcess.End endOf(String script) throws Exception {
        Programs.need("sh");
        try (BuildFolder folder = new BuildFolder(Sandbox.NONE)) {
            return folder.start(List.of("sh", "-c", script), folder.subfolder("run"), 1, "")
                    .await(Duration.ofSeconds(2), Duration.ZERO, 1_000)
                    .end();
        }
    }

    @Test
    void aProgramThatIsSilentWhenItsTimeIsUpStillCountsAsHanging() throws Exception {
        assertThat(endOf("/bin/sleep 60")).isEqualTo(RunningProcess.End.SILENT);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatIsGivenNoTimeToRunDoesNotCountAsHanging() throws Exception {
        assertThat(endOf("kill -STOP $$")).isEqualTo(RunningProcess.End.SLOW);
    }

    @Test
    void oneThatStillPrintsIsOnlySlow() throws Exception {
        assertThat(endOf("while :; do /bin/sleep 0.5; echo frame; done")).isEqualTo(RunningProcess.End.SLOW);
    }
}
