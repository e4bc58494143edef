package dev.labarcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.support.Played;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a seed plays never changes between releases. Never edit these files to make this test pass. */
class PinnedTranscriptsTest {

    /** Each has the game and its query on the first line, the commands on the second, and then the transcript. */
    static List<Path> pinned() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/transcripts"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pinned")
    void aSeedPlaysTheSameGameAsEver(Path file) throws IOException {
        String[] parts = Files.readString(file).split("\n", 3);
        String[] address = parts[0].split("\\?", 2);
        Setup setup = Played.setup(Courseworks.standard().games().named(address[0]), address[1]);
        List<Command> commands =
                Stream.of(parts[1].split(" ")).map(Command::new).toList();
        assertThat(new Run(setup, commands).transcript(true)).isEqualTo(parts[2]);
    }
}
