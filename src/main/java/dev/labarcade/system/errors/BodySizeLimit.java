package dev.labarcade.system.errors;

import dev.labarcade.system.RequestRefusedException;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;

/**
 * The maximum size of a request body for each kind of route. Tomcat has only one limit for all routes, so Tomcat's
 * limit is set to the largest of these sizes.
 */
enum BodySizeLimit {
    ORDINARY(RequestBodyFilter.MAX_BODY_BYTES),

    /**
     * The limit for the web form where students paste their program's output. The longest valid paste is 2.4 MB:
     * 200,000 characters of up to 12 URL-encoded bytes each. The limit is higher, to leave room for the form's other
     * fields. A slightly oversized paste also fits, so the controller can show the form again with the student's text.
     */
    PASTE(3 * 1024 * 1024);

    private final int bytes;

    BodySizeLimit(int bytes) {
        this.bytes = bytes;
    }

    static BodySizeLimit of(HttpServletRequest request) {
        boolean isPaste = request.getMethod().equals("POST")
                && request.getRequestURI().startsWith(request.getContextPath() + "/check/");
        return isPaste ? PASTE : ORDINARY;
    }

    int bytes() {
        return bytes;
    }

    RequestRefusedException refusal() {
        if (this == ORDINARY) {
            return RequestRefusedException.of(HttpStatus.CONTENT_TOO_LARGE);
        }
        return new RequestRefusedException(
                HttpStatus.CONTENT_TOO_LARGE,
                "That is far too long: paste at most 200,000 characters. Go back, and paste a shorter game.");
    }
}
