package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Http;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Limits a request's body before it is read, and answers for what fails in the filters. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public class RequestGuard extends OncePerRequestFilter {

    public static final int MAX_BODY_BYTES = 512 * 1024;
    private static final int SMALL_BODY_BYTES = 128 * 1024;

    private final ErrorHandler errors;
    /** Tomcat sets a body's memory aside as soon as its length is announced. */
    private final ConcurrencyLimit largeBodies;

    public RequestGuard(ErrorHandler errors, Limits limits) {
        this.errors = errors;
        this.largeBodies = limits.atOnce("large requests", 64);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        Http.letOthersRun();
        try {
            if (request.getContentLengthLong() > MAX_BODY_BYTES) {
                throw Refusal.of(HttpStatus.CONTENT_TOO_LARGE);
            } else if (request.getContentLengthLong() > SMALL_BODY_BYTES) {
                largeBodies.run(Http.addressOf(request), () -> chain.doFilter(request, response));
            } else {
                chain.doFilter(request, response);
            }
        } catch (Exception failure) {
            errors.send(request, response, failure);
        }
    }
}
