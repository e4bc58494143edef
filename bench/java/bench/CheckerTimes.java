package bench;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times the checker's jar on the model solutions, as they are and with one mistake, builds included. */
final class CheckerTimes {

    private static final Path MODELS = Path.of("src/test/resources/programs");

    private CheckerTimes() {}

    static void measure() {
        new Figures()
                .of("C, right", () -> millis("birds", "birds.c", "", "", 0))
                .of("C, wrong", () -> millis("birds", "birds.c", "garden->perches[leaving] = '-';", "", 1))
                .of("C, always hanging", () -> millis("birds", "birds.c", "printf(FAREWELL);", "for (;;) {}", 1))
                .of("Python, right", () -> millis("letters", "letters.py", "", "", 0))
                .of("Python, wrong", () -> millis("letters", "letters.py", "turn > 25", "turn > 20", 1))
                .of("Java, right", () -> millis("explorer", "Explorer.java", "", "", 0))
                .of("Java, wrong", () -> millis("explorer", "Explorer.java", "{5, 2}", "{2, 5}", 1))
                .take(0, 3, "ms");
    }

    private static double millis(String game, String file, String right, String mistake, int status) {
        Path folder = Programs.scratchFolder();
        try {
            Files.writeString(
                    folder.resolve(file), Files.readString(MODELS.resolve(file)).replace(right, mistake));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String command = Programs.JAVA + " -jar "
                + Path.of("target/arcade-check.jar").toAbsolutePath() + " " + game + " " + file;
        return Figures.millis(() -> Programs.run(folder, "sh", "-c", command + "; [ $? = " + status + " ]"));
    }
}
