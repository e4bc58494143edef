package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;

/**
 * The maximum size of a request body for each kind of route. Tomcat has only one limit for all routes, so Tomcat's
 * limit is set to the largest of these sizes.
 */
enum BodyLimit {
    ORDINARY(RequestBodyFilter.MAX_BODY_BYTES),

    /**
     * The limit for the page where students paste their program's output. A paste may have 200,000 characters, and one
     * character takes up to 12 bytes in a URL-encoded form. The remaining bytes leave room for the commands field, and
     * for a paste that is slightly too long and must be shown again in its form.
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
