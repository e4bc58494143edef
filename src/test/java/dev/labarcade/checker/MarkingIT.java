package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.WebTest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Tests that {@code grade} marks a whole class, however its submissions are packed, named or broken. */
class MarkingIT extends WebTest {

    private static final String JAVA = """
            package lab;
              public class Count {
                public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    System.out.println("Let us count.");
                    for (int count = 0; count < 3;) {
                        System.out.print("Next? ");
                        String line = "";
                        while (line.isEmpty()) {
                            if (!in.hasNextLine()) return;
                            line = in.nextLine().strip();
                        }
                        System.out.println(line.equalsIgnoreCase("n") ? "That makes " + ++count + "." : "Please type n.");
                    }
                }
            }
            """;

    private final Path folder = Programs.scratchFolder();

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void moodlesZipBecomesARowAndAPageForEachStudent() throws IOException {
        Marked marked = Marked.from(new Archive()
                .with(
                        "Zoë Ångström_11_assignsubmission_file/my count.c",
                        Marked.RIGHT.getBytes(StandardCharsets.UTF_16))
                .with(
                        "Ann Lee_12_assignsubmission_file_/count.c",
                        Marked.WRONG.getBytes(Charset.forName("windows-1252")))
                .with("Ann Lee_13_assignsubmission_file_count.c", Marked.WRONG)
                .with("=1+1, \"x\"_14_assignsubmission_file/count.c", "int main( {")
                .with("Participant_15_assignsubmission_file/report.pdf", "%PDF")
                .with("Participant_16_assignsubmission_file/.DS_Store", "")
                .with("__MACOSX/Ann Lee_12_assignsubmission_file_/._count.c", "")
                .saveIn(folder));

        assertThat(marked.csv().lines().limit(3))
                .containsExactly(
                        "\uFEFFstudent,id,points,of,opening,count,refusal,input,end-of-input,text,note,mark,comment,row-version",
                        "\"'=1+1, \"\"x\"\"\",14,0,6,?,?,?,?,?,?,It does not compile.,,,1",
                        "Ann Lee,12,5,6,1,0,1,1,1,1,,5,,2");
        assertThat(marked.rows().subList(2, 6))
                .containsExactly(
                        "Ann Lee|13|5|",
                        "Participant|15|0|There is no .c, .cpp, .java or .py file, loose or in a zip. It has report.pdf.",
                        "Participant|16|0|Nothing was handed in.",
                        "Zoë Ångström|11|6|");
        assertThat(marked.out().resolve("feedback").toFile().list()).hasSize(6);
        assertThat(marked.feedback("Ann%20Lee_12"))
                .startsWith("Mark: 5 out of 6\nAnn Lee\n")
                .contains("Count to Three: 5 of 6", "FAIL count");
        assertThat(marked.feedback("Zo%C3%AB%20%C3%85ngstr%C3%B6m_11")).contains("6 of 6 rules hold");
        assertThat(marked.run().out())
                .contains(
                        "1 of 6 hold all 6 rules.",
                        "    2  count  ",
                        "  Participant (16): from 0 to 6, with ? for everything. Nothing");
    }

    @Test
    void anUnknownRuleIsLeftToAPersonUnlessItHasNoWeight() throws IOException {
        String reworded = Marked.RIGHT.replace("That makes %d.", "%d so far");
        Path download = new Archive().with("ann.c", reworded).saveIn(folder);

        Marked marked = Marked.from(download);

        assertThat(marked.csv().lines().skip(1)).containsExactly("ann,,4,6,1,?,1,1,1,0,,,,1");
        assertThat(marked.run().out()).contains("ann: from 4 to 5, with ? for count.");
        assertThat(marked.feedback("ann"))
                .startsWith("Mark: none yet")
                .contains("prints    | 1 so far\n  should be | That makes 1.", "  | Next? n\n  | 1 so far\n  | Next? ");
        assertThat(Marked.from(download, "--weights", "count=0").csv().lines().skip(1))
                .containsExactly("ann,,4,6,1,?,1,1,1,0,,4,,1");

        JsonNode results = Checked.by(
                        "gradescope",
                        "counting",
                        write("submission/count.c", reworded).getParent())
                .json();
        assertThat(results.get("output").asString()).contains("a person must look at these rules", "count");
        assertThat(results.at("/tests/1/output").asString()).contains("a person must look");
        assertThat(results.at("/tests/1/score").asInt()).isZero();
    }

    @Test
    void canvassNamesAreTakenOffAgain() throws IOException {
        Programs.need("javac");
        Marked marked = Marked.from(new Archive()
                .with("leeann_101_5001_Count-1.java", JAVA)
                .with("ngbo_LATE_102_5002_count.c", "#include \"my_part.h\"")
                .with("ngbo_LATE_102_5003_my_part-2.h", Marked.RIGHT)
                .with("roycy_103_999_count.c", Marked.WRONG)
                .with("roycy_103_5004_count-1.c", Marked.RIGHT)
                .with("wudi_104_link.html", "<a>")
                .saveIn(folder));

        assertThat(marked.rows())
                .containsExactly(
                        "leeann|101|6|",
                        "ngbo|102|6|Late.",
                        "roycy|103|6|count.c was handed in more than once, and the last one counts.",
                        "wudi|104|0|There is no .c, .cpp, .java or .py file, loose or in a zip. It has link.html.");
    }

    @Test
    void aNameOfDigitsKeepsThemAllInASpreadsheet() throws IOException {
        Marked marked = Marked.from(new Archive()
                .with("00123.c", Marked.RIGHT)
                .with("1234567890123456.c", Marked.RIGHT)
                .with("4711.c", Marked.RIGHT)
                .saveIn(folder));

        assertThat(marked.rows()).containsExactly("'00123||6|", "'1234567890123456||6|", "4711||6|");
    }

    @Test
    void submissionsComeAsPeopleMakeThem() throws IOException {
        Programs.need("javac");
        Archive clion = new Archive()
                .with("Übung 1/src/main.c", "int play(void); int main(void) { return play(); }")
                .with("Übung 1/src/play.c", Marked.RIGHT.replace("main", "play"))
                .with("Übung 1/cmake-build-debug/CMakeFiles/id.c", "int main(void) { }")
                .with("__MACOSX/Übung 1/src/._main.c", "\0");
        Marked marked = Marked.from(new Archive()
                .with("lab 1/a/work.zip", new Archive().with("inner.ZIP", clion.bytes(Charset.forName("IBM850"))))
                .with("lab 1/b/src/lab/Count.java", JAVA)
                .with("lab 1/b/src/module-info.java", "module lab {}")
                .with("lab 1/b/test/CountTest.java", "import org.junit.Test;")
                .with("lab 1/c.c", Marked.RIGHT)
                .with("lab 1/c.zip", new Archive().with("c.c", Marked.RIGHT))
                .with("lab 1/d/counting.c", Marked.RIGHT)
                .with("lab 1/d/old.c", Marked.WRONG)
                .with("lab 1/d/plot.py", "print(1)")
                .with("lab 1/e/one.c", Marked.RIGHT)
                .with("lab 1/e/two.c", Marked.WRONG)
                .with("lab 1/f/", "")
                .with("lab 1/g.zip", "not a zip")
                .with("lab 1/h/build/count.c", Marked.afterDoing("fputs(\"log\", fopen(\"log.txt\", \"w\"));"))
                .with("lab 1/.DS_Store", "")
                .saveIn(folder));

        assertThat(marked.rows())
                .containsExactly(
                        "a||6|",
                        "b||6|",
                        "c||6|",
                        "d||6|Marked counting.c, without old.c, plot.py.",
                        "e||0|It has several programs: one.c, two.c. Keep one, or call it counting.",
                        "f||0|Nothing was handed in.",
                        "g||0|\"g.zip\" is damaged, has a password, or is no zip.",
                        "h||6|");
    }

    @Test
    void theProgramNamedAfterTheGameIsMarkedWhateverLiesBesideIt() throws IOException {
        Programs.need("javac");
        Programs.need("python3");
        Marked marked = Marked.from(new Archive()
                .with("class/Makefile", "")
                .with(
                        "class/a/Counting.java",
                        JAVA.replace("class Count", "class Counting").replace("for (int", "new Object() {}; for (int"))
                .with("class/a/Main.java", "public class Main { public static void main(String[] args) {} }")
                .with("class/a/CountingTest.java", "import org.junit.Test;")
                .with("class/b/counting.py", CommandLineIT.COUNTING)
                .with("class/b/old.py", "if __name__ == '__main__' oops")
                .with("class/c/main.c", "int play(void); int main(void) { return play(); }")
                .with("class/c/play.c", "/* int main() {} */" + Marked.RIGHT.replace("main", "play"))
                .with("class/Lab/Di_7_assignsubmission_file/count.c", Marked.RIGHT)
                .saveIn(folder));

        assertThat(marked.rows())
                .filteredOn(row -> row.contains("|6|"))
                .extracting(row -> row.substring(0, row.indexOf('|')))
                .containsExactly("a", "b", "c", "Di");
    }

    @Test
    void anArchivePastALimitIsRefusedForThatStudentAlone() throws IOException {
        Archive many = new Archive();
        IntStream.rangeClosed(0, 10_000).forEach(i -> many.with(i + ".txt", ""));
        Archive deep = new Archive().with("count.c", Marked.RIGHT);
        for (int i = 0; i < 3; i++) {
            deep = new Archive().with("more.zip", deep);
        }
        byte[] lying = new Archive().with("count.c", Marked.RIGHT).bytes(StandardCharsets.UTF_8);
        ByteBuffer fields = ByteBuffer.wrap(lying).order(ByteOrder.LITTLE_ENDIAN);
        fields.putInt(fields.getInt(lying.length - 6) + 24, 10);

        Marked marked = Marked.from(new Archive()
                .with("/tmp/escaped.c", Marked.RIGHT)
                .with("a.zip", new Archive().with("..\\..\\escaped.c", Marked.RIGHT))
                .with("b/../g/count.c", Marked.WRONG)
                .with("c.zip", many)
                .with("d.zip", deep)
                .with("e.zip", new Archive().with("count.c", Marked.RIGHT).with("zeros", new byte[200_000_000]))
                .with("f.zip", lying)
                .with("g/count.c", Marked.RIGHT)
                .with("h/count.c", " ".repeat(5_000_001))
                .saveIn(folder));

        assertThat(marked.rows())
                .containsExactly(
                        "/tmp/escaped.c||0|Refused: \"/tmp/escaped.c\" climbs out of its folder.",
                        "a||0|Refused: \"../../escaped.c\" climbs out of its folder.",
                        "b||0|Refused: \"../g/count.c\" climbs out of its folder.",
                        "c||0|Refused: it has more than 10,000 files and folders.",
                        "d||0|Refused: its zips are more than 3 deep inside each other.",
                        "e||0|Refused: it is larger than 200 MB unpacked.",
                        "f||0|Refused: \"count.c\" is larger than its zip says.",
                        "g||6|",
                        "h||0|Refused: it has more than 5 MB of source.");
    }

    @Test
    void aFoldersLinksAreNotFollowedAndOneStudentIsAClassToo() throws IOException {
        Path right = write("one/ann/main.c", Marked.RIGHT);
        write("one/ann/notes.txt", "");
        assertThat(Marked.from(folder.resolve("one")).rows()).containsExactly("ann||6|");

        Files.createSymbolicLink(folder.resolve("one/bo.c"), right);
        assertThat(Marked.from(folder.resolve("one")).rows())
                .containsExactly("ann||6|", "bo||0|\"bo.c\" is a link, and links are not followed.");
    }

    @Test
    void eachMarkingDrawsItsCasesAndItsNumberRepeatsIt() throws IOException {
        Path download = new Archive()
                .with("ann.c", Marked.WRONG.replace("That makes", "Dat is"))
                .saveIn(folder);
        Path wording = write("wording.txt", "counted = Dat is {count}.");
        List<String> numbers = Stream.generate(() -> Played.find(
                        "--cases (\\d+)", Marked.from(download).run().out()))
                .limit(3)
                .toList();

        Marked again = Marked.from(download, "--cases", numbers.get(0), "--skip", "count", "--wording", wording);

        assertThat(Set.copyOf(numbers)).hasSizeGreaterThan(1).doesNotContain("1");
        assertThat(again.run().out()).contains("--cases " + numbers.get(0), "1 of 1 hold all 5 rules.");
    }

    @Test
    void withNoSandboxItStopsAndSaysHowToGetOne() throws IOException {
        Files.write(
                folder.resolve("check.jar"), visitor().get("/arcade-check.jar").bytes());
        write("class/ann.pdf", "");
        String grade = "PATH=/none " + Programs.JAVA + " -jar check.jar grade birds class --out marks ";

        assertThat(Programs.run(folder, "sh", "-c", grade + "; echo $?"))
                .contains("apt install bubblewrap", "--no-sandbox")
                .endsWith("2\n");
        assertThat(folder.resolve("marks")).doesNotExist();
        assertThat(Programs.run(folder, "sh", "-c", grade + "--no-sandbox")).contains("ann: from 0 to ");
    }

    @Test
    void theAutograderWritesGradescopesResults() throws IOException {
        Programs.need("gcc");
        Files.write(
                folder.resolve("autograder.zip"),
                visitor()
                        .get("/learn/birds/autograder.zip?stage=9&weights=text=2,bury=0")
                        .bytes());
        Programs.run(folder, Programs.need("unzip"), "autograder.zip", "-d", "source");
        Programs.run(folder, "cp", "-p", "source/run_autograder", ".");
        String expectedUser = Programs.isRoot() ? "65534" : "getuid()";
        String farewell = "puts(\"<b>Bye</b>\"); if (getuid() != " + expectedUser + ") return 1;";
        String model = Files.readString(Path.of("src/test/resources/programs/birds.c"));
        write("submission/lab/birds.c", model.replace("printf(FAREWELL);", farewell));

        Programs.run(folder, "env", "JAVA_TOOL_OPTIONS=-XX:+PrintCommandLineFlags", "./run_autograder");

        JsonNode tests = JsonMapper.shared()
                .readTree(folder.resolve("results/results.json"))
                .get("tests");
        assertThat(tests)
                .hasSizeGreaterThan(9)
                .allMatch(test -> test.get("output_format").asString().equals("text"))
                .allMatch(test -> {
                    int weight = test.get("name").asString().startsWith("text:") ? 2 : 1;
                    return test.get("max_score").asInt() == weight;
                });
        assertThat(tests.valueStream().filter(test -> test.get("score").asInt() == 0))
                .singleElement()
                .satisfies(test -> assertThat(test.toString()).contains("\"failed\"", "stage=9", "<b>Bye</b>"));
        assertThat(folder.resolve("source/setup.sh")).isExecutable();
    }
}
