package dev.labarcade.support;

import java.nio.charset.StandardCharsets;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.springframework.http.HttpHeaders;

/** An HTTP response, with helper methods for inspecting its HTML. */
public final class Reply {

    private final int status;
    private final HttpHeaders headers;
    private final byte[] bytes;

    Reply(int status, HttpHeaders headers, byte[] bytes) {
        this.status = status;
        this.headers = headers;
        this.bytes = bytes;
    }

    public int status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public byte[] bytes() {
        return bytes;
    }

    public String body() {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public Document html() {
        return Jsoup.parse(body());
    }

    /** Returns the text of the elements that match the selector. Fails the test if no element matches. */
    public String text(String selector) {
        return element(selector).text();
    }

    public String attribute(String selector, String name) {
        return element(selector).attr(name);
    }

    public boolean has(String selector) {
        return !html().select(selector).isEmpty();
    }

    public String board() {
        return element("pre#board").first().wholeText();
    }

    public int turn() {
        return Integer.parseInt(attribute("input[name=turn]", "value"));
    }

    public String notice() {
        return text("#notice");
    }

    public String header(String name) {
        return headers.getFirst(name);
    }

    private Elements element(String selector) {
        Elements found = html().select(selector);
        if (found.isEmpty()) {
            throw new AssertionError("No " + selector + " in this answer (" + status + "):\n" + body());
        }
        return found;
    }
}
