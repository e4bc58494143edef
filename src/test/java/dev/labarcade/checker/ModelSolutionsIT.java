package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real builds in each language, for what only a process can do: crash, hang, sleep, or read its input wrongly. The programs are in resources/programs. */
class ModelSolutionsIT {

    private static final Path PROGRAMS = Path.of("src/test/resources/programs");

    /** One version of a model solution, as its file of patches describes it. */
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
                    versions.add(new Version(
                            names[0],
                            names[1],
                            names[2],
                            List.of(line.substring(3).split(" \\| ")),
                            new ArrayList<>()));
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
        Path source = Files.writeString(Programs.scratchFolder().resolve(version.file()), version.source());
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
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 4321"));
    }
}
