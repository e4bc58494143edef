package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Dice;
import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.WebTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Tests the checker as a student uses it: downloaded from the site, and run on source files as editors save them. */
class CommandLineIT extends WebTest {

    /** A correct Python program for the counting game, which exists only in the tests. */
    static final String COUNTING = """
            import sys
            print("Let us count.")  # café
            count = 0
            while count < 3:
                print("Next? ", end="")
                line = next((line.strip() for line in sys.stdin if line.strip()), None)
                if line is None:
                    break
                count += line.lower() == "n"
                print(f"That makes {count}." if line.lower() == "n" else "Please type n.")
            """;

    private final Path folder = Programs.scratchFolder();

    private static String model(String file) throws IOException {
        return Files.readString(Path.of("src/test/resources/programs", file));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "grade --version"})
    void theJarShowsTheProjectsVersion(String arguments) throws IOException {
        Files.write(
                folder.resolve("arcade-check.jar"),
                visitor().get("/arcade-check.jar").bytes());

        assertThat(Programs.run(folder, "sh", "-c", Programs.JAVA + " -jar arcade-check.jar " + arguments))
                .isEqualToIgnoringNewLines("Lab Arcade checker " + Programs.projectVersion());
    }

    @Test
    void theSitesJarIsSmallHoldsNoSpringAndLinksItsFindingsToTheSite() throws IOException {
        Programs.need("gcc");
        Path jar = Files.write(
                folder.resolve("arcade-check.jar"),
                visitor().get("/arcade-check.jar").bytes());
        write("my work/birds 1.c", model("birds.c").replace("garden.minutes = 1;", ""));

        assertThat(Files.size(jar)).isLessThan(10_000_000);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream()).noneMatch(entry -> entry.getName().contains("springframework"));
        }
        String report = Programs.run(
                folder, "sh", "-c", Programs.JAVA + " -jar arcade-check.jar birds 'my work/birds 1.c'; echo status $?");

        assertThat(report)
                .startsWith("Birds in a Tree: 13 of 14 rules hold.\n\nFAIL time")
                .contains("prints    | Minutes since the cat: 0\n  should be | Minutes since the cat: 1\n")
                .endsWith("status 1\n");
        assertThat(visitor()
                        .get(Played.find("Watch a correct run: http://localhost(\\S+)", report))
                        .board())
                .contains("Minutes since the cat: 1");
        assertThat(folder.resolve("my work").toFile().list()).containsExactly("birds 1.c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void theFifthGameGetsACheckerWhichReadsSourceAsItWasSaved(String encoding) throws IOException {
        Programs.need("python3");
        Path right = Files.writeString(
                folder.resolve("right.py"),
                (encoding.equals("UTF-8") ? "\uFEFF" : "") + COUNTING.replace("\n", "\r\n"),
                Charset.forName(encoding));

        assertThat(Checked.by("counting", right).out()).startsWith("Count to Three: 6 of 6 rules hold.");
        assertThat(Checked.by("counting", write("wrong.py", COUNTING.replace("{count}", "{count - 1}")), "--json")
                        .findings())
                .containsExactly("rule count 1");
    }

    @Test
    void anAccentedPathWorksInUtf8AndOtherwiseTheCheckerSaysHowToSetTheLocale() throws IOException {
        Programs.need("gcc");
        write("birds.c", model("birds.c"));
        String setUp = "lab=$(printf 'Zo\\303\\253'); mkdir -p $lab; cp birds.c $lab; ";
        String check =
                Programs.JAVA + " -jar " + Path.of("target/arcade-check.jar").toAbsolutePath() + " birds stage=1 ";

        assertThat(Programs.run(folder, "sh", "-c", setUp + "LC_ALL=C.UTF-8 " + check + "$lab/birds.c"))
                .contains("3 of 3");
        assertThat(Programs.run(folder, "sh", "-c", setUp + "LC_ALL=POSIX " + check + "$lab/birds.c; echo $?"))
                .contains("export LC_ALL=C.UTF-8")
                .endsWith("2\n");
        assertThat(Programs.run(folder, "sh", "-c", setUp + "cd $lab; LC_ALL=POSIX " + check + "birds.c; echo $?"))
                .contains("export LC_ALL=C.UTF-8")
                .endsWith("2\n");
    }

    @Test
    void itTakesAFolderSeveralFilesOrAnyCommand() throws IOException {
        Programs.need("gcc");
        Path python = Programs.need("python3");
        write("lab/src/count.h", "int play(void);");
        Path main = write("lab/src/main.c", "#include \"count.h\"\nint main(void) { return play(); }");
        Path rest =
                write("lab/src/play.c", "#include <stdio.h>\nint play(void) { puts(\"Let us count.\"); return 3; }");
        write("lab/cmake-build-debug/probe.c", "int main(void) { return 0; }");
        write("modules/game.py", COUNTING);

        for (Checked checked :
                List.of(Checked.by("counting", folder.resolve("lab")), Checked.by("counting", main, rest))) {
            assertThat(checked.out()).contains("ends with an error, status 3", "prints    | Let us count.");
        }
        assertThat(Checked.by("counting", write("modules/start.py", "import game"))
                        .status())
                .isZero();
        assertThat(Checked.by("counting", "--", python, folder.resolve("modules/game.py"))
                        .status())
                .isZero();
        assertThat(folder.resolve("modules").toFile().list()).containsExactlyInAnyOrder("game.py", "start.py");
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt"})
    void aProgramThatPlaysSomethingElseIsHandedToAPersonWithSomeOfItsGames(String game) throws IOException {
        Programs.need("python3");

        Checked checked = Checked.by(game, write("other.py", COUNTING), "--json");
        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.json().get("judged").asBoolean()).isFalse();
        assertThat(checked.json().get("points").asInt()).isZero();
        assertThat(checked.json().at("/games/0").asString())
                .matches("(?s)Let us count.\nNext\\? \\w+\n(That makes 1|Please type n).*");
    }

    @Test
    void anUnknownRuleEarnsNoPointAndTheReportShowsTheLineThatItWaitsFor() throws IOException {
        Programs.need("python3");
        Path program = write("count.py", COUNTING.replace("That makes {count}.", "{count} so far"));

        Checked checked = Checked.by("counting", program);

        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.out())
                .startsWith("Count to Three: 4 of 6 rules hold, and 1 is unknown.")
                .contains("Make this line match, and 1 more rule can be checked.")
                .contains("prints    | 1 so far\n  should be | That makes 1.\n", "\n?    count ");
        assertThat(Checked.by("counting", program, "--json")
                        .json()
                        .at("/rules/1/status")
                        .asString())
                .isEqualTo("unknown");
    }

    @Test
    void aCrashIsQuotedByItsErrorAndAFindingListsAllTheCommandsThatItNeeds() throws IOException {
        Programs.need("python3");
        Programs.need("gcc");
        Path crashes = write("crash.py", COUNTING.replace("else \"Please type n.\"", "else int(line)"));
        String promptsOnce = model("birds.c")
                .replace("        printf(knows_the_cat ? PROMPT : EARLY_PROMPT);\n", "")
                .replace("    char command[LINE_SIZE];\n", "    char command[LINE_SIZE];\n    printf(PROMPT);\n");
        Path asksOnce = write("birds.c", promptsOnce);

        assertThat(Checked.by("counting", crashes, "--json")
                        .json()
                        .at("/findings/0/message")
                        .asString())
                .contains("status 1.\nValueError: invalid literal", "line 10")
                .doesNotContain("Traceback");
        JsonNode finding = Checked.by("birds", asksOnce, "--json").json().at("/findings/0");
        assertThat(finding.get("input").toString()).isEqualTo("[\"x\",\"n\"]");
        assertThat(finding.get("step").asInt()).isEqualTo(1);
    }

    @Test
    void aProgramsOwnRandomNumbersAreTheSameOnEveryRun() throws IOException {
        Programs.need("gcc");
        Programs.need("python3");
        String usesRand = model("birds.c")
                .replace("return (int) (*state % n);", "return rand() % n;")
                .replace(
                        "    show_frame(&garden);\n    while",
                        "    srand(time(NULL)); show_frame(&garden);\n    while");
        Path birds = write("birds.c", "#include <time.h>\n" + usesRand);
        Path letters = write(
                "letters.py",
                model("letters.py").replace("return self.state % n", "return __import__('random').randrange(n)"));

        assertThat(Checked.by("birds", birds, "--json").out())
                .contains("\"dice\",\"message\"")
                .isEqualTo(Checked.by("birds", birds, "--json").out());
        assertThat(Checked.by("letters", letters, "--json").out())
                .contains("\"dice\",\"message\"")
                .isEqualTo(Checked.by("letters", letters, "--json").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"stage=2", "stage=6"})
    void theFullGameIsNamedWhenItIsCheckedAtAnEarlierStage(String stage) throws IOException {
        Programs.need("gcc");
        Path full = write("birds.c", model("birds.c").replace("atoi(argument(argc, argv, \"stage\", \"10\"))", "10"));

        assertThat(Checked.by("birds", full, stage).out()).contains("The program plays the full game");
    }

    @Test
    void flagsSkipRulesAndChangeTheWordingOrTheCases() throws IOException {
        Programs.need("python3");
        Path program = write("count.py", COUNTING.replace("That makes {count}.", "{count} stuks!"));
        Path wording = write("wording.txt", "\uFEFF# Dutch\r\ncounted = {count} stuks!\r\n");

        assertThat(Checked.by("counting", program, "--json").findings()).containsExactly("text text 1");
        assertThat(Checked.by("counting", program, "--skip", "text,input", "--cases", "5")
                        .out())
                .startsWith("Count to Three: 3 of 4 rules hold, and 1 is unknown.")
                .contains("It prints \"1 stuks!\", where the assignment has \"That makes 1.\".");
        assertThat(Checked.by("counting", program, "--wording", wording).status())
                .isZero();
        assertThat(Checked.by("counting", program, "--wording", write("bad.txt", "\ncounted = Done {total}."))
                        .err())
                .startsWith("Line 2 of the wording");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess pom.xml                 | There is no game "chess"
            birds                         | Name either your source files
            birds none.c                  | There is no file or folder
            birds pom.xml                 | There is no .c, .cpp, .java or .py file
            counting src/test/resources   | several programs
            birds pom.xml stage=11        | stage must be a whole number
            birds pom.xml seed=7          | picks the seeds itself
            birds pom.xml --skip 5e       | There is no rule "5e"
            birds pom.xml --cases 0       | --cases must be
            birds pom.xml --fast          | Unknown option
            grade birds none --out target | There is no zip or folder
            grade birds pom.xml --out x   | or is no zip
            grade birds pom.xml           | Missing required option
            birds -- ./none               | is not a program that can be started
            """)
    void whatItCannotDoGetsAPlainMessageAndStatus2(String arguments, String message) {
        Checked checked = Checked.by((Object[]) arguments.split(" "));

        assertThat(checked.status()).isEqualTo(2);
        assertThat(checked.err()).contains(message);
        assertThat(checked.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void everyStarterBuildsWithoutWarningsAndRuns(String game) throws IOException {
        Map<String, String> commands = Map.of(
                "c", Programs.need("gcc") + " -std=c99 -Wall -Wextra -Werror -o game starter.c && ./game",
                "cpp", Programs.need("g++") + " -Wall -Wextra -Werror -o game starter.cpp && ./game",
                "java", Programs.JAVA + " starter.java",
                "py", Programs.need("python3") + " -W error starter.py");
        for (Map.Entry<String, String> language : commands.entrySet()) {
            Reply starter = visitor().get("/learn/" + game + "/starter." + language.getKey());
            write("starter." + language.getKey(), starter.body());
            write("input.txt", "\n  c d \n");

            assertThat(starter.header("Content-Disposition")).containsIgnoringCase(game + "." + language.getKey());
            assertThat(Programs.run(folder, "sh", "-c", language.getValue() + " other=1 seed=2147483646 < input.txt"))
                    .isEqualTo("draw(100) gives "
                            + new Dice(Dice.MAX_SEED).roll().state() % 100 + ". Type a line: You typed \"c d\".\n");
        }
    }
}
