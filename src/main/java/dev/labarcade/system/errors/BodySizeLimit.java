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
     * For requests in which students submit their program's output for checking.
     *
     * <p>The controller accepts 200,000 characters, which take up to 2.4 MB when URL-encoded. Allowing 3 MB lets
     * slightly longer text reach the controller, which can show an error without losing the student's text.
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
