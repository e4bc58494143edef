package dev.labarcade.study;

import dev.labarcade.system.web.SiteAddress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.springframework.core.io.ClassPathResource;

/** The checker as the site hands it out. */
final class CheckerJar {

    static final String NAME = "arcade-check.jar";

    /** Read once, since a whole class fetches it at the same time. */
    private static final byte[] JAR = read();

    private final byte[] comment;

    /** The site's address goes into the jar's comment, which is its last field, so that findings can link to replays. */
    CheckerJar(SiteAddress site) {
        this.comment = site.url().getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] read() {
        try {
            return new ClassPathResource("downloads/" + NAME).getContentAsByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int length() {
        return JAR.length + comment.length;
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(JAR, 0, JAR.length - Short.BYTES);
        out.write(ByteBuffer.allocate(Short.BYTES + comment.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) comment.length)
                .put(comment)
                .array());
    }

    byte[] bytes() {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try {
            writeTo(jar);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return jar.toByteArray();
    }
}
