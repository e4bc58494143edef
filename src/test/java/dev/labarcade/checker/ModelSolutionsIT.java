package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Builds and checks patched versions of the model solutions in resources/programs. The patches cover faults that only a
 * real process can have, such as crashing, hanging, sleeping, or reading its input wrongly.
 */
@Tag("slow")
class ModelSolutionsIT {

    private static final Path PROGRAMS = Path.of("src/test/resources/programs");

    /** The shell command with which one patch starts a child process that outlives the program. */
    private static final String STARTS_ORPHAN = "sleep 4321 &";

    /** A model solution with one patch from its game's .patches file. The patch's heading gives the expected result. */
    record Version(String game, String file, String tool, List<String> heading, List<String> patch) {

        String source() throws IOException {
            String source = Files.readString(PROGRAMS.resolve(file));
            for (int i = 0; i < patch.size(); i += 2) {
                String old = patch.get(i).substring(2).replace('⏎', '\n');
                assertThat(source).containsOnlyOnce(old);
                source = source.replace(
                        old, patch.get(i + 1).replaceFirst("^\\+ ?", "").replace('⏎', '\n'));
            }
            return source;
        }

        @Override
        public String toString() {
            return game + ": " + heading.get(0);
        }
    }

    static List<Version> versions() throws IOException {
        List<Version> versions = new ArrayList<>();
        for (String model : List.of(
                "birds birds.c gcc",
                "hunt hunt.cpp g++",
                "explorer Explorer.java javac",
                "letters letters.py python3")) {
            String[] names = model.split(" ", -1);
            for (String line : Files.readAllLines(PROGRAMS.resolve(names[0] + ".patches"))) {
                if (line.startsWith("== ")) {
                    List<String> heading = List.of(line.substring(3).split(" \\| "));
                    versions.add(new Version(names[0], names[1], names[2], heading, new ArrayList<>()));
                } else if (line.startsWith("-") || line.startsWith("+")) {
                    versions.get(versions.size() - 1).patch().add(line);
                }
            }
        }
        return versions;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("versions")
    void theCheckerSaysWhatIsWrong(Version version) throws IOException {
        Programs.need(version.tool());
        // An orphan is not among this JVM's descendants, so the program records its orphans' process ids in a file.
        // The full path of sleep is needed, because the checker puts a sleep that returns at once on the PATH.
        Path orphanIds = Files.createFile(Programs.scratchFolder().resolve("orphans"));
        String code =
                version.source().replace(STARTS_ORPHAN, "/bin/" + STARTS_ORPHAN + " echo $! >> '" + orphanIds + "'");
        Path source = Files.writeString(Programs.scratchFolder().resolve(version.file()), code);
        List<Object> arguments = new ArrayList<>(List.of(version.game(), source, "--json"));
        version.heading().stream().skip(2).forEach(options -> arguments.addAll(List.of(options.split(" "))));
        String[] expected = version.heading().get(1).split(": ", 2);

        Checked checked = Checked.by(arguments.toArray());

        boolean isRight = expected[0].equals("passes");
        assertThat(checked.findings())
                .as(checked.out())
                .map(finding -> finding.replaceFirst(" \\d+$", ""))
                .isEqualTo(isRight ? List.of() : List.of(expected[0]));
        assertThat(checked.status()).as(checked.out()).isEqualTo(isRight ? 0 : 1);
        if (expected.length > 1) {
            assertThat(checked.json().at("/findings/0/message").asString()).contains(expected[1]);
        }
        List<String> orphans = Files.readAllLines(orphanIds);
        assertThat(!orphans.isEmpty()).as("an orphan was started").isEqualTo(code.contains(STARTS_ORPHAN));
        assertThat(orphans.stream().flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream()))
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 4321"));
    }
}
