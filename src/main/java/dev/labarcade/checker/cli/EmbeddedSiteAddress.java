package dev.labarcade.checker.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.zip.ZipFile;

/**
 * Reads the address of the website that this jar was downloaded from. The website writes its address into the jar, in
 * the comment field of the zip format.
 */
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
