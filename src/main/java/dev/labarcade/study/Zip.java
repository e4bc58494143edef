package dev.labarcade.study;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs files so that the bytes are the same every time. */
final class Zip {

    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    // Places in the directory at a zip's end, and what Unix writes there.
    private static final int DIRECTORY_START_FROM_END = 6;
    private static final int MADE_ON = 5;
    private static final int MODE = 40;
    private static final int NAME = 46;
    private static final byte UNIX = 3;
    private static final short PLAIN_FILE = (short) 0100644;
    private static final short PROGRAM = (short) 0100755;

    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<String> programs = new HashSet<>();

    Zip add(String name, byte[] content) {
        files.put(name, content);
        return this;
    }

    Zip add(String name, String text) {
        return add(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A script that can be started once it is unpacked. */
    Zip addProgram(String name, String text) {
        programs.add(name);
        return add(name, text);
    }

    byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(entry(file.getKey(), file.getValue()));
                zip.write(file.getValue());
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return withModes(bytes.toByteArray());
    }

    /** Not compressed, since another version of zlib may compress to other bytes. */
    private static ZipEntry entry(String name, byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(FIXED_TIME);
        return entry;
    }

    /** Java's zip stream cannot give a file a mode, so that is put into the finished directory. */
    private byte[] withModes(byte[] zip) {
        ByteBuffer fields = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int at = fields.getInt(zip.length - DIRECTORY_START_FROM_END);
        for (String name : files.keySet()) {
            fields.put(at + MADE_ON, UNIX).putShort(at + MODE, programs.contains(name) ? PROGRAM : PLAIN_FILE);
            at += NAME + name.getBytes(StandardCharsets.UTF_8).length;
        }
        return zip;
    }
}
