package dev.labarcade.system.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses a body that is too large before it is read, and answers for what fails in the filters behind it. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public class RequestGuard extends OncePerRequestFilter {

    public static final int MAX_BODY_BYTES = 512 * 1024;

    private final Refusals refusals;

    RequestGuard(Refusals refusals) {
        this.refusals = refusals;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        try {
            if (request.getContentLengthLong() > MAX_BODY_BYTES) {
                throw Causes.tooLarge();
            }
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException failure) {
            refusals.send(request, response, Causes.of(failure));
        }
    }
}
