package dev.labarcade.study.assignment;

import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.ClasspathResources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Builds a zip of a game's example runs, with their input and expected output. Building the zip again for the same
 * programming task gives an identical file.
 */
final class ExamplesZip {

    private ExamplesZip() {}

    static byte[] of(ProgrammingTask task) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            pack(task, zip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void pack(ProgrammingTask task, ZipWriter zip) throws IOException {
        Game<?> game = task.setup().game();
        StringBuilder readme = new StringBuilder(ClasspathResources.read("listings/examples-readme.txt")
                .replace("{{title}}", game.about().title()));
        for (ExampleRun example : task.coursework().examplesFor(task.setup())) {
            Run run = example.run(game, task.setup().wording());
            zip.add(example.name() + "/args.txt", String.join(" ", run.setup().arguments()) + "\n");
            zip.add(example.name() + "/input.txt", example.input());
            zip.add(example.name() + "/expected.txt", run.transcript(false));
            zip.add(example.name() + "/expected-echo.txt", run.transcript(true));
            readme.append("  " + example.name() + ": " + example.shows() + "\n");
        }
        zip.add("README.txt", readme.toString());
    }
}
