package dev.labarcade.system;

import dev.labarcade.engine.text.TextUtils;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;

/**
 * Thrown to refuse a request with an HTTP error status. The message is shown to the user, so it names the cause and
 * says what to do.
 */
public final class RequestRefusedException extends RuntimeException {

    private final HttpStatusCode status;
    private final HttpHeaders headers = new HttpHeaders();
    private Link nextStep = new Link("Go to the menu", "/");

    public RequestRefusedException(HttpStatusCode status, String message) {
        // No stack trace is recorded, because a refusal is an expected response and not a bug.
        super(message, null, false, false);
        this.status = status;
    }

    public static RequestRefusedException notFound(String message) {
        return new RequestRefusedException(HttpStatus.NOT_FOUND, message);
    }

    /** Returns a refusal with status 429 and a message such as "Too many {@code subject}. Try again in 5 seconds." */
    public static RequestRefusedException tooMany(String subject, int seconds) {
        String message =
                "Too many " + subject + ". Try again in " + TextUtils.count(seconds, "second", "seconds") + ".";
        return new RequestRefusedException(HttpStatus.TOO_MANY_REQUESTS, message).retryAfter(seconds);
    }

    /** Returns a refusal with this site's standard message for the given status. */
    public static RequestRefusedException of(HttpStatusCode status) {
        return new RequestRefusedException(status, standardMessage(status));
    }

    private static String standardMessage(HttpStatusCode status) {
        return switch (status.value()) {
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
    }

    public RequestRefusedException withHeader(String name, String value) {
        headers.set(name, value);
        return this;
    }

    public RequestRefusedException retryAfter(long seconds) {
        return withHeader(HttpHeaders.RETRY_AFTER, String.valueOf(seconds));
    }

    /** Sets the link that the error page offers as the next step. By default the link leads to the menu. */
    public RequestRefusedException withNextStep(String label, String path) {
        nextStep = new Link(label, path);
        return this;
    }

    public HttpStatusCode status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public Link nextStep() {
        return nextStep;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
