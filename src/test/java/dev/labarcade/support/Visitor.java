package dev.labarcade.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;

/** Simulates a browser without scripts, which keeps cookies and submits forms. */
public final class Visitor {

    /** Sends a request to the application, either through MockMvc or over a socket. */
    public interface Wire {
        Reply send(String method, String path, Map<String, String> headers, byte[] body);
    }

    private final Wire wire;
    private final Map<String, String> cookies = new ConcurrentHashMap<>();
    private final Map<String, String> headers = new ConcurrentHashMap<>();

    public Visitor(Wire wire) {
        this.wire = wire;
    }

    /** Sends this header with every request from now on. */
    public Visitor with(String header, String value) {
        headers.put(header, value);
        return this;
    }

    public Map<String, String> cookies() {
        return cookies;
    }

    /** Drops the session cookie, to simulate a closed browser or a session that has timed out. */
    public void loseSession() {
        cookies.remove("arcade_session");
    }

    public Reply get(String path) {
        return send("GET", path, Map.of(), new byte[0]);
    }

    public Reply getByHtmx(String path) {
        return send("GET", path, Map.of("HX-Request", "true"), new byte[0]);
    }

    public Tab open(String path) {
        return new Tab(this, get(path));
    }

    /** Posts the fields, given as alternating names and values, with a valid CSRF token. */
    public Reply post(String path, String... fields) {
        return postForm(path, false, "_csrf=" + token() + "&" + form(fields));
    }

    /**
     * Submits the form that matches the selector {@code form}. The {@code changes} are alternating names and values
     * that override the form's own fields.
     */
    public Reply submit(Reply page, String form, String... changes) {
        MultiValueMap<String, String> fields = new LinkedMultiValueMap<>();
        page.html().expectForm(form).formData().forEach(field -> fields.add(field.key(), field.value()));
        for (int i = 0; i < changes.length; i += 2) {
            fields.set(changes[i], changes[i + 1]);
        }
        String[] pairs = fields.entrySet().stream()
                .flatMap(field -> field.getValue().stream().flatMap(value -> Stream.of(field.getKey(), value)))
                .toArray(String[]::new);
        return postForm(page.attribute(form, "action"), false, form(pairs));
    }

    public String token() {
        return get("/return").attribute("input[name=_csrf]", "value");
    }

    public Reply postForm(String path, boolean byHtmx, String form) {
        Map<String, String> more = new HashMap<>(Map.of("Content-Type", "application/x-www-form-urlencoded"));
        if (byHtmx) {
            more.put("HX-Request", "true");
        }
        return send("POST", path, more, form.getBytes(StandardCharsets.UTF_8));
    }

    /** Asserts that the response is a 303 redirect, and follows the redirect. */
    public Reply follow(Reply redirect) {
        assertThat(redirect.status()).as(redirect.body()).isEqualTo(303);
        return get(redirect.header("Location"));
    }

    public Reply send(String method, String path, Map<String, String> more, byte[] body) {
        Map<String, String> all = new HashMap<>(headers);
        all.putAll(more);
        if (!cookies.isEmpty()) {
            all.merge(
                    "Cookie",
                    cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")),
                    (given, own) -> given + "; " + own);
        }
        Reply reply = wire.send(method, path, all, body);
        for (String cookie : reply.headers().getOrEmpty("Set-Cookie")) {
            cookies.putAll(fields(cookie.substring(0, cookie.indexOf(';'))));
        }
        return reply;
    }

    public static String form(String... fields) {
        return IntStream.range(0, fields.length / 2)
                .mapToObj(i -> fields[2 * i] + "="
                        + URLEncoder.encode(fields[2 * i + 1], StandardCharsets.UTF_8)
                                .replace("+", "%20"))
                .collect(Collectors.joining("&"));
    }

    /** Parses a query string into names and values, without URL-decoding them. */
    public static Map<String, String> fields(String query) {
        return Arrays.stream(query.split("&"))
                .filter(pair -> pair.contains("="))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
