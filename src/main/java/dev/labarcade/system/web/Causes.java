package dev.labarcade.system.web;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Text;
import dev.labarcade.system.Refusal;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;

/** Puts into a user's words whatever stopped a request. */
public final class Causes {

    static final String BAD_ENCODING =
            "The request is not well encoded. Send its fields as UTF-8, with each % followed by two hex digits.";

    private static final Logger log = LoggerFactory.getLogger(Causes.class);

    private Causes() {}

    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof BadInput bad) {
            return new Refusal(HttpStatus.BAD_REQUEST, bad.getMessage());
        }
        if (failure instanceof Games.Unknown) {
            return Refusal.notFound(String.valueOf(failure.getMessage()));
        }
        if (failure instanceof DataAccessException) {
            log.debug("The database is not available.", failure);
            return ofStatus(HttpStatus.SERVICE_UNAVAILABLE).retryAfter(1);
        }
        return ofFramework(failure);
    }

    private static Refusal ofFramework(Throwable failure) {
        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            String allowed = String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
            return new Refusal(
                            HttpStatus.METHOD_NOT_ALLOWED,
                            "This address does not take the method " + Text.excerpt(wrong.getMethod()) + ". It takes "
                                    + allowed + ".")
                    .withHeader(HttpHeaders.ALLOW, allowed);
        }
        if (failure instanceof InvalidParameterException invalid) {
            return invalid.getErrorCode() == HttpStatus.CONTENT_TOO_LARGE.value()
                    ? tooLarge()
                    : new Refusal(HttpStatus.BAD_REQUEST, BAD_ENCODING + " A request has at most 1,000 fields.");
        }
        if (failure instanceof ErrorResponse response) {
            return ofStatus(response.getStatusCode());
        }
        if (failure instanceof RequestRejectedException
                || failure instanceof InvalidMediaTypeException
                || failure instanceof UnsupportedCharsetException
                || failure instanceof IOException) {
            return ofStatus(HttpStatus.BAD_REQUEST);
        }
        if (failure instanceof ServletException && failure.getCause() != null) {
            return of(failure.getCause());
        }
        log.error("A request failed.", failure);
        return ofStatus(HttpStatus.INTERNAL_SERVER_ERROR);
    }

    static Refusal ofStatus(HttpStatusCode status) {
        return new Refusal(
                status,
                switch (status.value()) {
                    case 404 -> "There is no page at this address.";
                    case 405, 501 -> "This site takes only the methods GET, HEAD and POST.";
                    case 406 ->
                        "This address cannot answer in a type that the Accept header allows. Leave that header out.";
                    case 413 -> "The request is too large. Its body may be at most 512 KB.";
                    case 500 -> "Something went wrong on the server. Every move that was answered is safe.";
                    case 503 ->
                        "The database is not available just now, so your move or change was not saved. All that came before is safe. Try again in a moment.";
                    default ->
                        "The request could not be read. Its address and headers must be well formed, with special characters percent-encoded, and together at most 32 KB."
                                + " In a browser the likely cause is too many cookies, which other sites of the same domain can set. Delete this domain's cookies, or use a private window.";
                });
    }

    public static Refusal tooLarge() {
        return ofStatus(HttpStatus.CONTENT_TOO_LARGE);
    }

    static Refusal missingToken() {
        return new Refusal(
                HttpStatus.FORBIDDEN,
                "Nothing was changed, because the form came without its cookie or its"
                        + " _csrf token. Allow cookies for this site and reload the page. Inside another site, open it in a new tab.");
    }
}
