package dev.labarcade.checker;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a zip file for a test, such as a learning platform's download or a student's submission. */
final class Archive {

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    Archive with(String name, byte[] content) {
        files.put(name, content);
        return this;
    }

    Archive with(String name, String text) {
        return with(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Archive with(String name, Archive inner) throws IOException {
        return with(name, inner.bytes(StandardCharsets.UTF_8));
    }

    byte[] bytes(Charset ofNames) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, ofNames)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    Path saveIn(Path folder) throws IOException {
        return Files.write(folder.resolve("download.zip"), bytes(StandardCharsets.UTF_8));
    }
}
