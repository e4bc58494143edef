package dev.labarcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class ServerJarIT {

    @Test
    void theServersJarHasTheJudgeAndTheCheckersJarButNothingElseOfTheChecker() throws IOException {
        try (ZipFile jar = new ZipFile("target/lab-arcade.jar")) {
            List<String> names = jar.stream().map(ZipEntry::getName).toList();

            assertThat(names)
                    .contains(
                            "BOOT-INF/classes/dev/labarcade/judge/Judge.class",
                            "BOOT-INF/classes/downloads/arcade-check.jar")
                    .noneMatch(name -> name.matches(".*(/checker/|picocli|jackson-jr|tree-sitter).*"));
        }
    }
}
