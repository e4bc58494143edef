package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Marks made-up classes with the checker's jar, in the sandbox, and watches the jar's own memory. */
final class MarkingTimes {

    private static final int CLASS = Mode.pick(120, 3);
    private static final int HANGING = Mode.pick(5, 0);

    /** Each mistake takes one statement out of the model solution. */
    private static final List<String> MISTAKES =
            List.of("garden->perches[leaving] = '-';", "garden.minutes = 1;", "printf(FAREWELL);");

    private MarkingTimes() {}

    static void measure() {
        new Figures()
                .of(
                        "120 programs, 40 wrong, 5 hanging",
                        () -> Figures.millis(() -> peakMegabytes(CLASS, HANGING, "stage=10")) / 1_000)
                .take(0, 1, "s");
        // The first stage has few cases, which keeps ten classes within minutes.
        new Figures()
                .of("120 programs", () -> peakMegabytes(CLASS, 0, "stage=1"))
                .of("1,200 programs", () -> peakMegabytes(Mode.pick(10, 1) * CLASS, 0, "stage=1"))
                .take(0, 1, "MB")
                .ratio("1,200 programs", "120 programs");
    }

    private static double peakMegabytes(int students, int hanging, String stage) {
        try {
            Path folder = classOf(students, hanging);
            Process marking = new ProcessBuilder(
                            Programs.JAVA.toString(),
                            "-jar",
                            Path.of("target/arcade-check.jar").toAbsolutePath().toString(),
                            "grade",
                            "birds",
                            "class",
                            "--out",
                            "marks",
                            "--cases",
                            "2",
                            stage)
                    .directory(folder.toFile())
                    .redirectOutput(folder.resolve("summary.txt").toFile())
                    .start();
            double peak = 0;
            while (!marking.waitFor(200, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, Figures.peakMegabytes(marking));
            }
            int right = students - students / 3 - hanging;
            assertThat(folder.resolve("marks/grades.csv")).content().hasLineCount(students + 1);
            assertThat(folder.resolve("summary.txt"))
                    .content()
                    .contains((hanging > 0 ? right : students) + " of " + students + " hold all");
            return peak;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static Path classOf(int students, int hanging) throws IOException {
        Path folder = Programs.scratchFolder();
        Files.createDirectory(folder.resolve("class"));
        String model = Files.readString(Path.of("src/test/resources/programs/birds.c"));
        for (int i = 0; i < students; i++) {
            String source = model;
            if (hanging > 0 && i % 3 == 0) {
                source = model.replace(MISTAKES.get(i / 3 % MISTAKES.size()), "");
            } else if (i % 3 == 1 && i / 3 < hanging) {
                source = model.replace("printf(FAREWELL);", "for (;;) {}");
            }
            Files.writeString(folder.resolve("class/student" + i + ".c"), source);
        }
        return folder;
    }
}
