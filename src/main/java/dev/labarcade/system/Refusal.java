package dev.labarcade.system;

import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;

/** A request that is not carried out. The message is for the user: it names the cause and what to do. */
public final class Refusal extends RuntimeException {

    /**
     * A link that lets the user go on.
     *
     * @param path from the root of the site
     */
    public record WayOn(String label, String path) {}

    private final HttpStatusCode status;
    private final HttpHeaders headers = new HttpHeaders();
    private WayOn wayOn = new WayOn("Go to the menu", "/");

    public Refusal(HttpStatusCode status, String message) {
        // An answer, not a fault, so it needs no stack trace.
        super(message, null, false, false);
        this.status = status;
    }

    public static Refusal notFound(String message) {
        return new Refusal(HttpStatus.NOT_FOUND, message);
    }

    public Refusal withHeader(String name, String value) {
        headers.set(name, value);
        return this;
    }

    public Refusal retryAfter(long seconds) {
        return withHeader(HttpHeaders.RETRY_AFTER, String.valueOf(seconds));
    }

    public Refusal withWayOn(String label, String path) {
        wayOn = new WayOn(label, path);
        return this;
    }

    public HttpStatusCode status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public WayOn wayOn() {
        return wayOn;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
