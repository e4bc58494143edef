package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The weights in the marking guide give full marks to a program that does only what its original assignment asks. */
@Tag("slow")
class RecipesIT {
    /**
     * Returns each model solution with a list of edits, as pairs of old and new text. Every edited program crashes when
     * its input runs out.
     */
    static Stream<Arguments> programs() {
        List<String> birds = List.of(
                "\"seed\", \"1\"", "\"other\", \"1\"",
                "command) != 1) {", "command) != 1) { abort();",
                "tolower(", "(");
        List<String> hunt = List.of(
                "argument(argc, argv, \"seed\", \"1\")", "std::to_string(std::rand())",
                "std::ws, command)) {", "std::ws, command)) { std::abort();",
                "Distance: ", "distance ");
        List<String> explorer = List.of(
                "while (input.hasNextLine()) {", "while (input != null) {",
                "command.toUpperCase(Locale.ROOT)", "command");
        List<String> letters = List.of(
                "int(argument(\"seed\", \"1\"))", "random.randint(1, 99999)",
                "import sys", "import random\nimport sys",
                "for line in sys.stdin:", "for line in iter(input, None):",
                "command.lower() in", "command in");
        return Stream.of(
                Arguments.of("birds", "birds.c", "gcc", birds),
                Arguments.of("hunt", "hunt.cpp", "g++", hunt),
                Arguments.of("explorer", "Explorer.java", "javac", explorer),
                Arguments.of("letters", "letters.py", "python3", letters));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theRecipeAsksForNothingThatTheOriginalDoesNot(String game, String file, String tool, List<String> changes)
            throws IOException {
        Programs.need("bwrap");
        Programs.need(tool);
        String source = Files.readString(Path.of("src/test/resources/programs", file));
        for (int i = 0; i < changes.size(); i += 2) {
            assertThat(source).contains(changes.get(i));
            source = source.replace(changes.get(i), changes.get(i + 1));
        }
        Path download = new Archive().with("ann/" + file, source).saveIn(Programs.scratchFolder());
        Path out = download.resolveSibling("marks");
        String recipe =
                Played.find("\\| `" + game + "` \\| `--weights (\\S+)`", Files.readString(Path.of("docs/grade.md")));

        Checked run = Checked.by("grade", game, download, "--out", out, "--out-of", 100, "--weights", recipe);

        SavedMarking marking = new SavedMarking(out);
        assertThat(marking.column("grades.csv", "mark"))
                .as(run.out() + run.err())
                .containsExactly("100");
        assertThat(marking.column("grades.csv", "end-of-input")).containsExactly("0");
        assertThat(run.out()).doesNotContain("no effect");
    }
}
