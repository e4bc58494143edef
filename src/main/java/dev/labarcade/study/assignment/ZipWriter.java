package dev.labarcade.study.assignment;

import dev.labarcade.system.web.HttpSupport;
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

/** A zip that is written as it is packed. The same files give the same bytes. */
final class ZipWriter implements AutoCloseable {

    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int PLAIN_FILE = 0100644;
    private static final int SCRIPT = 0100755;

    private final ZipArchiveOutputStream zip;

    ZipWriter(OutputStream out) {
        this.zip = new ZipArchiveOutputStream(out);
    }

    /** Where to write a zip that the browser is to save. */
    static OutputStream download(String fileName, HttpServletResponse response) throws IOException {
        response.setContentType("application/zip");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, HttpSupport.attachment(fileName));
        return response.getOutputStream();
    }

    void add(String name, String text) throws IOException {
        add(name, PLAIN_FILE, text.getBytes(StandardCharsets.UTF_8));
    }

    void add(String name, byte[]... parts) throws IOException {
        add(name, PLAIN_FILE, parts);
    }

    /** A file that can be started once it is unpacked. */
    void addScript(String name, String text) throws IOException {
        add(name, SCRIPT, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Not compressed, since another version of zlib may compress to other bytes. */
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
