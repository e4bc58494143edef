package dev.labarcade.system;

import dev.labarcade.engine.text.Text;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;

/** A request that is not carried out. The message is for the user: it names the cause and what to do. */
public final class Refusal extends RuntimeException {

    private final HttpStatusCode status;
    private final HttpHeaders headers = new HttpHeaders();
    private Link wayOn = new Link("Go to the menu", "/");

    public Refusal(HttpStatusCode status, String message) {
        // An answer, not a fault, so it needs no stack trace.
        super(message, null, false, false);
        this.status = status;
    }

    public static Refusal notFound(String message) {
        return new Refusal(HttpStatus.NOT_FOUND, message);
    }

    /** A 429. Its message is "Too many", then {@code what}. */
    public static Refusal tooMany(String subject, int seconds) {
        String message = "Too many " + subject + ". Try again in " + Text.count(seconds, "second", "seconds") + ".";
        return new Refusal(HttpStatus.TOO_MANY_REQUESTS, message).retryAfter(seconds);
    }

    /** The refusal that has no more to say than its status does. */
    public static Refusal of(HttpStatusCode status) {
        String message = switch (status.value()) {
            case 404 -> "There is no page at this address.";
            case 405, 501 -> "This site takes only the methods GET, HEAD and POST.";
            case 406 -> "This address cannot answer in a type that the Accept header allows. Leave that header out.";
            case 413 -> "The request is too large. Its body may be at most 512 KB.";
            case 500 -> "Something went wrong on the server. Every move that was answered is safe.";
            case 503 ->
                "The database is not available just now, so your move or change was not saved."
                        + " All that came before is safe. Try again in a moment.";
            default ->
                "The request could not be read. Its address and headers must be well formed, with special"
                        + " characters percent-encoded, and together at most 32 KB. In a browser the likely cause"
                        + " is too many cookies, which other sites of the same domain can set."
                        + " Delete this domain's cookies, or use a private window.";
        };
        return new Refusal(status, message);
    }

    public Refusal withHeader(String name, String value) {
        headers.set(name, value);
        return this;
    }

    public Refusal retryAfter(long seconds) {
        return withHeader(HttpHeaders.RETRY_AFTER, String.valueOf(seconds));
    }

    /** Sets the link that lets the user go on. */
    public Refusal withWayOn(String label, String path) {
        wayOn = new Link(label, path);
        return this;
    }

    public HttpStatusCode status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public Link wayOn() {
        return wayOn;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
