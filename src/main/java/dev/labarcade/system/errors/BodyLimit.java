package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;

/** How large the body of a request may be. Tomcat has only one limit for all routes, which is set to the largest. */
enum BodyLimit {
    ORDINARY(RequestBodyFilter.MAX_BODY_BYTES),

    /**
     * A paste may have 200,000 characters, and one character takes up to 12 bytes in a URL-encoded form. The rest is
     * room for the commands, and for a paste that is somewhat too long and must be sent back in its form.
     */
    PASTE(3 * 1024 * 1024);

    private final int bytes;

    BodyLimit(int bytes) {
        this.bytes = bytes;
    }

    static BodyLimit of(HttpServletRequest request) {
        boolean isPaste = request.getMethod().equals("POST")
                && request.getRequestURI().startsWith(request.getContextPath() + "/check/");
        return isPaste ? PASTE : ORDINARY;
    }

    int bytes() {
        return bytes;
    }

    Refusal refusal() {
        if (this == ORDINARY) {
            return Refusal.of(HttpStatus.CONTENT_TOO_LARGE);
        }
        return new Refusal(
                HttpStatus.CONTENT_TOO_LARGE,
                "That is far too long: paste at most 200,000 characters. Go back, and paste a shorter game.");
    }
}
