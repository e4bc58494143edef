package dev.labarcade.study.assignment;

import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.springframework.http.HttpHeaders;

/** Writes a zip file to a stream. The output is reproducible: the same files always give the same bytes. */
final class ZipWriter implements AutoCloseable {

    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int PLAIN_FILE = 0100644;
    private static final int SCRIPT = 0100755;

    private final ZipArchiveOutputStream zip;

    ZipWriter(OutputStream out) {
        this.zip = new ZipArchiveOutputStream(out);
    }

    /** Sets the response's headers for a zip download, and returns the stream to write the zip to. */
    static OutputStream download(String fileName, HttpServletResponse response) throws IOException {
        response.setContentType("application/zip");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, HttpUtils.attachment(fileName));
        return response.getOutputStream();
    }

    void add(String name, String text) throws IOException {
        add(name, PLAIN_FILE, text.getBytes(StandardCharsets.UTF_8));
    }

    void add(String name, byte[]... parts) throws IOException {
        add(name, PLAIN_FILE, parts);
    }

    /** Adds a text file with the Unix permission to execute it. */
    void addScript(String name, String text) throws IOException {
        add(name, SCRIPT, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds a file without compressing it, so that the zip's bytes do not depend on the installed version of zlib. */
    private void add(String name, int mode, byte[]... parts) throws IOException {
        CRC32 checksum = new CRC32();
        Stream.of(parts).forEach(checksum::update);
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(Stream.of(parts).mapToInt(part -> part.length).sum());
        entry.setCrc(checksum.getValue());
        entry.setTime(FIXED_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        entry.setUnixMode(mode);
        zip.putArchiveEntry(entry);
        for (byte[] part : parts) {
            zip.write(part);
        }
        zip.closeArchiveEntry();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
