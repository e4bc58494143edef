package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** The checker's only use of the network: the links that it is given. */
final class SiteClient {

    private static final int PATIENCE_MILLIS = 15_000;
    private static final int MAX_ANSWER_BYTES = 100_000;

    private SiteClient() {}

    static boolean isLink(String text) {
        return text.matches("https?://\\S+");
    }

    static String fetch(String link) {
        return exchange(link, null, "The wording could not be fetched");
    }

    /** Returns the site's answer. */
    static String send(String link, String json) {
        return exchange(link, json.getBytes(StandardCharsets.UTF_8), "The report was not sent");
    }

    private static String exchange(String link, byte @Nullable [] json, String failed) {
        try {
            HttpURLConnection site =
                    (HttpURLConnection) URI.create(link).toURL().openConnection();
            site.setConnectTimeout(PATIENCE_MILLIS);
            site.setReadTimeout(PATIENCE_MILLIS);
            site.setInstanceFollowRedirects(false);
            site.setRequestProperty("Accept", "*/*");
            if (json != null) {
                site.setRequestProperty("Content-Type", "application/json");
                site.setDoOutput(true);
                site.getOutputStream().write(json);
            }
            return answerOf(site, failed);
        } catch (SSLHandshakeException untrusted) {
            throw new CannotCheckException(
                    failed + ": Java does not trust the certificate of " + link
                            + ". It may be self-signed, out of date or for another name. Ask whoever runs the site for one that is trusted, or add it to Java's with keytool.");
        } catch (IOException | IllegalArgumentException unreachable) {
            throw new CannotCheckException(
                    failed + ": " + link + " does not answer. Check the link and your network, and try again.");
        }
    }

    /** A page in place of plain text may be a network's sign-in, whatever its status. */
    private static String answerOf(HttpURLConnection site, String failed) throws IOException {
        int status = site.getResponseCode();
        if (!Objects.toString(site.getContentType(), "").startsWith("text/plain")) {
            throw new CannotCheckException(failed + ": the answer (status " + status
                    + ") is not the one expected. Copy the whole command from the site again.");
        }
        try (InputStream body =
                status < HttpURLConnection.HTTP_BAD_REQUEST ? site.getInputStream() : site.getErrorStream()) {
            String text = body == null
                    ? ""
                    : TextFiles.decodeAnyway(body.readNBytes(MAX_ANSWER_BYTES)).strip();
            if (status != HttpURLConnection.HTTP_OK) {
                throw new CannotCheckException(failed + ": " + Text.harmless(text));
            }
            return text;
        }
    }
}
