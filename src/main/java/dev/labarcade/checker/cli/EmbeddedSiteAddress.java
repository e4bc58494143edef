package dev.labarcade.checker.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.zip.ZipFile;

/** Reads the address of the site that the checker was downloaded from. The site stores it in the jar's zip comment. */
final class EmbeddedSiteAddress {

    private EmbeddedSiteAddress() {}

    /**
     * Returns the site's address, or an empty result if the checker is not running from a jar that contains an address.
     */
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
