package dev.labarcade.study;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Example;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a game's example runs, with their outputs from the real rules. The bytes are the same every time. */
final class ExamplesZip {

    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ExamplesZip() {}

    static byte[] of(Coursework coursework) throws IOException {
        Game<?> game = coursework.game();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder readme = new StringBuilder(Resources.read("listings/examples-readme.txt")
                .replace("{{title}}", game.about().title()));
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Example example : coursework.examples()) {
                Run run = example.run(game);
                add(zip, example.name() + "/args.txt", arguments(run.setup()) + "\n");
                add(zip, example.name() + "/input.txt", example.input());
                add(zip, example.name() + "/expected.txt", run.transcript(false));
                add(zip, example.name() + "/expected-echo.txt", run.transcript(true));
                readme.append("  " + example.name() + ": " + example.shows() + "\n");
            }
            add(zip, "README.txt", readme.toString());
        }
        return bytes.toByteArray();
    }

    static String arguments(Setup setup) {
        return String.join(" ", setup.arguments());
    }

    /** Not compressed, since another version of zlib may compress to other bytes. */
    private static void add(ZipOutputStream zip, String name, String text) throws IOException {
        byte[] content = text.getBytes(StandardCharsets.UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(FIXED_TIME);
        zip.putNextEntry(entry);
        zip.write(content);
        zip.closeEntry();
    }
}
