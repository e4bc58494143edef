package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Tests projects in the forms that students really submit. A correct project must pass every rule, both when a student
 * checks it and when a teacher marks it.
 */
class BuildingIT {
    private static final String PLAY = Marked.RIGHT.replace("main", "play");
    private static final String CALLS_PLAY = "int main(void) { return play(); }\n";

    private final Path folder = Programs.scratchFolder();

    private static Map<String, Map<String, Object>> projects() {
        String module = "def main():\n" + CommandLineIT.COUNTING.indent(4);
        Map<String, Map<String, Object>> projects = new TreeMap<>();
        projects.put(
                "a solution folder",
                Map.of(
                        "Lab.sln",
                        "",
                        "Lab/Source.c",
                        CompilersIT.VISUAL_STUDIO,
                        "Lab/Debug/old.c",
                        Marked.WRONG,
                        "Lab/x64/Debug/Lab.exe",
                        "MZ"));
        projects.put(
                "the same in C++ and UTF-16",
                Map.of("Source.cpp", CompilersIT.VISUAL_STUDIO.getBytes(StandardCharsets.UTF_16)));
        projects.put(
                "an included source and a header in another case",
                Map.of(
                        "main.c",
                        "#include \"Rest.h\"\n" + CALLS_PLAY,
                        "rest.h",
                        "#include \"play.c\"\n",
                        "play.c",
                        PLAY));
        projects.put(
                "scraps and an old copy",
                Map.of(
                        "lab.c",
                        Marked.RIGHT,
                        "tempCodeRunnerFile.c",
                        "count++;",
                        "notes.c",
                        "to do: all",
                        "first try/lab.c",
                        Marked.WRONG));
        projects.put(
                "a data file",
                Map.of(
                        "src/lab.c",
                        Marked.afterDoing("if (fgetc(fopen(\"art.txt\", \"r\")) != 'A') return 1;"),
                        "src/art.txt",
                        "A"));
        String usesCpp20 = "if (!std::string(\"ab\").starts_with(\"a\")) return 1;";
        projects.put("new C++", Map.of("lab.cpp", "#include <string>\n" + Marked.afterDoing(usesCpp20)));
        projects.put("old C++", Map.of("lab.cpp", Marked.afterDoing("int concept = 0;")));
        projects.put(
                "a module named after the game",
                Map.of(
                        "run.py",
                        "import counting\ncounting.main()\n",
                        "counting.py",
                        module,
                        "test_counting.py",
                        "import counting"));
        String japanese = "# coding: shift_jis\nassert len('表') == 1\n" + CommandLineIT.COUNTING.replace("é", "e");
        projects.put("Python in Shift JIS", Map.of("lab.py", japanese.getBytes(Charset.forName("Shift_JIS"))));
        return projects;
    }

    private Path write(String name, Map<String, Object> files) throws IOException {
        for (Map.Entry<String, Object> file : files.entrySet()) {
            Path path = folder.resolve("class/" + name + "/" + file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(
                    path,
                    file.getValue() instanceof byte[] bytes
                            ? bytes
                            : file.getValue().toString().getBytes(StandardCharsets.UTF_8));
        }
        return folder.resolve("class/" + name);
    }

    @BeforeEach
    void needTheTools() {
        List.of("gcc", "g++", "python3").forEach(Programs::need);
    }

    @Test
    void eachKindHoldsEveryRuleInACheckAndInAMarking() throws IOException {
        for (Map.Entry<String, Map<String, Object>> project : projects().entrySet()) {
            Checked checked = Checked.by("counting", write(project.getKey(), project.getValue()));
            assertThat(checked.out()).as(project.getKey() + checked.err()).startsWith("Count to Three: 6 of 6");
        }
        assertThat(Marked.from(folder.resolve("class")).rows())
                .hasSize(projects().size())
                .allMatch(row -> row.contains("||6|"));
    }

    @Test
    void whatHadToBeAllowedForIsSaidInOneLine() throws IOException {
        assertThat(Checked.by("counting", write("one", Map.of("Source.c", CompilersIT.VISUAL_STUDIO)))
                        .out()
                        .lines())
                .filteredOn(line -> line.contains("costs no point"))
                .singleElement()
                .asString()
                .contains("void main", "Windows.h", "scanf_s");
    }

    @Test
    void aMissingLibraryIsNotTheStudentsZero() throws IOException {
        Map<String, Map<String, Object>> needs = Map.of(
                "SDL2/SDL.h",
                Map.of("a.c", "#include <SDL2/SDL.h>\n" + Marked.RIGHT),
                "FillConsoleOutputCharacter",
                Map.of("a.c", "#include <windows.h>\n" + Marked.afterDoing("FillConsoleOutputCharacter(0);")),
                "no_such_colours",
                Map.of("a.py", "import no_such_colours"));
        for (Map.Entry<String, Map<String, Object>> need : needs.entrySet()) {
            JsonNode report = Checked.by("counting", write("x" + need.getKey().length(), need.getValue()), "--json")
                    .json();
            assertThat(report.get("judged").asBoolean()).as(report.toString()).isFalse();
            assertThat(report.get("note").asString()).contains(need.getKey(), "not installed");
        }
    }

    @Test
    void theStudentsOwnComputerMayHaveAStubForACompilerJavaOptionsOrNoLocale() throws IOException {
        String check =
                Programs.JAVA + " -jar " + Path.of("target/arcade-check.jar").toAbsolutePath() + " ";
        Files.copy(Path.of("src/test/resources/programs/birds.c"), folder.resolve("birds.c"));
        Files.writeString(
                folder.resolve("Birds.java"),
                "class Birds { public static void main(String[] words) { System.out.println(\"Birds in a Tree\"); } }");
        Files.writeString(folder.resolve("gcc"), "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);

        assertThat(Programs.run(folder, "sh", "-c", "PATH=$PWD " + check + "birds birds.c; echo $?"))
                .contains("could not be judged", "needs a C compiler")
                .endsWith("2\n");
        assertThat(Programs.run(
                        folder,
                        "sh",
                        "-c",
                        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC " + check + "birds Birds.java stage=1; true"))
                .contains("ok   title");
        String copyToAccentedFolder = "lab=$(printf 'Zo\\303\\253'); mkdir $lab; cp birds.c $lab; ";
        assertThat(Programs.run(
                        folder,
                        "sh",
                        "-c",
                        copyToAccentedFolder + "LC_ALL=C.UTF-8 " + check + "birds $lab/birds.c stage=1"))
                .contains("3 of 3");
    }

    @Test
    void aProgramThatStopsAtAnEarlierStageIsGivenThatStage() throws IOException {
        String model = Files.readString(Path.of("src/test/resources/programs/birds.c"));
        for (int stage = 1; stage <= 9; stage++) {
            String fixed = model.replace("atoi(argument(argc, argv, \"stage\", \"10\"))", String.valueOf(stage));
            assertThat(Checked.by("birds", write("stage", Map.of("birds.c", fixed)), "--json")
                            .json()
                            .get("stage")
                            .asInt())
                    .isEqualTo(stage);
        }
    }

    @Test
    @Tag("slow")
    void aProgramThatIsStillPrintingRightFramesWhenItsTimeIsUpBreaksNoRule() throws IOException {
        String model = Files.readString(Path.of("src/test/resources/programs/birds.c"));
        String sleeping = model.replace("print_tree(garden);", "print_tree(garden); sleep(1);");
        Path slow = write("slow", Map.of("birds.c", "#include <unistd.h>\n" + sleeping));
        Programs.run(slow, "gcc", "-o", "birds", "birds.c");
        assertThat(Checked.by("birds", "--json", "--", slow.resolve("birds")).findings())
                .isEmpty();
    }

    /**
     * Checks the letter game's model solution with these system properties, and returns the JSON on standard output.
     */
    private static JsonNode reportWith(String... properties) {
        String command =
                "\"$@\" -jar target/arcade-check.jar letters src/test/resources/programs/letters.py --json 2>/dev/null";
        List<Object> words = new ArrayList<>(List.of("sh", "-c", command, "sh", Programs.JAVA));
        words.addAll(List.of(properties));
        return JsonMapper.shared().readTree(Programs.run(Path.of("."), words.toArray()));
    }

    @Test
    void whereTheParserCannotLoadTheReportSaysWhyAndTheRulesAreStillJudged() throws IOException {
        Path notAFolder = Files.createTempFile(folder, "", "");

        JsonNode report = reportWith("-Duser.home=" + notAFolder);

        assertThat(report.get("passed").asBoolean()).isTrue();
        assertThat(report.at("/standards/0/status").asString()).isEqualTo("unknown");
        assertThat(report.get("standards").findValuesAsString("status")).doesNotContain("unmet");
        assertThat(report.get("note").asString()).contains("parser could not be loaded", notAFolder.toString());
    }

    @Test
    void theParserLoadsWhenTheHomeFolderIsOnAnotherFileSystemThanTheTemporaryFolder() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isDirectory(memory), "There is no second file system at /dev/shm");
        assertThat(Files.getFileStore(memory)).isNotEqualTo(Files.getFileStore(folder));
        Path temporary = Files.createTempDirectory(memory, "lab-arcade");
        try {
            JsonNode report = reportWith("-Duser.home=" + folder, "-Djava.io.tmpdir=" + temporary);

            assertThat(report.get("standards").findValuesAsString("status")).containsOnly("met");
        } finally {
            FileUtils.deleteDirectory(temporary.toFile());
        }
    }
}
