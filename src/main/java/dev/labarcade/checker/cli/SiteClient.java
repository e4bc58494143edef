package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextFileDecoder;
import dev.labarcade.engine.text.TextUtils;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Sends HTTP requests to links that the user gave on the command line. The checker makes no other network requests. */
final class SiteClient {

    private static final int TIMEOUT_MILLIS = 15_000;
    private static final int MAX_RESPONSE_BYTES = 100_000;

    private SiteClient() {}

    static boolean isLink(String text) {
        return text.matches("https?://\\S+");
    }

    static String fetch(String link) {
        return exchange(link, null, "The wording could not be fetched");
    }

    /** Posts a JSON report to the link, and returns the text of the response. */
    static String send(String link, String json) {
        return exchange(link, json.getBytes(StandardCharsets.UTF_8), "The report was not sent");
    }

    private static String exchange(String link, byte @Nullable [] json, String errorPrefix) {
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) URI.create(link).toURL().openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            connection.setInstanceFollowRedirects(false);
            connection.setRequestProperty("Accept", "*/*");
            if (json != null) {
                connection.setRequestProperty("Content-Type", "application/json");
                connection.setDoOutput(true);
                connection.getOutputStream().write(json);
            }
            return readResponse(connection, errorPrefix);
        } catch (SSLHandshakeException untrusted) {
            throw new CannotCheckException(errorPrefix + ": Java does not trust the certificate of " + link
                    + ". It may be self-signed, out of date or for another name."
                    + " Ask whoever runs the site for one that is trusted, or add it to Java's with keytool.");
        } catch (IOException | IllegalArgumentException unreachable) {
            throw new CannotCheckException(
                    errorPrefix + ": " + link + " does not answer. Check the link and your network, and try again.");
        }
    }

    /**
     * Returns the text of a successful response. A response that is not plain text is rejected even with status 200. It
     * may be the HTML sign-in page of a Wi-Fi network, and not an answer from the website.
     */
    private static String readResponse(HttpURLConnection connection, String errorPrefix) throws IOException {
        int status = connection.getResponseCode();
        if (!Objects.toString(connection.getContentType(), "").startsWith("text/plain")) {
            throw new CannotCheckException(errorPrefix + ": the answer (status " + status
                    + ") is not the one expected. Copy the whole command from the site again.");
        }
        try (InputStream body = status < HttpURLConnection.HTTP_BAD_REQUEST
                ? connection.getInputStream()
                : connection.getErrorStream()) {
            String text = body == null
                    ? ""
                    : TextFileDecoder.decodeAnyway(body.readNBytes(MAX_RESPONSE_BYTES))
                            .strip();
            if (status != HttpURLConnection.HTTP_OK) {
                throw new CannotCheckException(errorPrefix + ": " + TextUtils.harmless(text));
            }
            return text;
        }
    }
}
