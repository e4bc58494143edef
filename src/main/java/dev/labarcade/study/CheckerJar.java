package dev.labarcade.study;

import dev.labarcade.system.web.SiteAddress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.util.StreamUtils;

/** The checker as the site hands it out. */
final class CheckerJar {

    static final String NAME = "arcade-check.jar";

    private static final Resource JAR = new ClassPathResource("downloads/" + NAME);

    private final byte[] comment;

    /** The site's address goes into the jar's comment, which is its last field, so that findings can link to replays. */
    CheckerJar(SiteAddress site) {
        this.comment = site.url().getBytes(StandardCharsets.UTF_8);
    }

    long length() throws IOException {
        return JAR.contentLength() + comment.length;
    }

    void writeTo(OutputStream out) throws IOException {
        try (InputStream jar = JAR.getInputStream()) {
            StreamUtils.copyRange(jar, out, 0, JAR.contentLength() - Short.BYTES - 1);
        }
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
