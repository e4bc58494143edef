package dev.labarcade.checker.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.zip.ZipFile;

/** The address of the site that the checker was downloaded from, which the site puts in the jar's comment. */
final class EmbeddedSiteAddress {

    private EmbeddedSiteAddress() {}

    static Optional<String> read() {
        try (ZipFile jar = new ZipFile(new File(EmbeddedSiteAddress.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()))) {
            return Optional.ofNullable(jar.getComment()).filter(comment -> comment.matches("https?://[!-~]+"));
        } catch (IOException | URISyntaxException | IllegalArgumentException notAJar) {
            return Optional.empty();
        }
    }
}
