package dev.labarcade.study;

import dev.labarcade.system.limits.HeavyWork;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/** A whole lecture opens an assignment at once. Its pages are made a few at a time, so that moves need not queue behind them. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 30)
class AssignmentsInTurn extends OncePerRequestFilter {

    private static final Pattern PAGE = Pattern.compile("/learn/[^/]+");

    private final HeavyWork heavy;

    AssignmentsInTurn(HeavyWork heavy) {
        this.heavy = heavy;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getRequestURI().substring(request.getContextPath().length());
        // A body would be read on the heavy thread, which must never wait for a client.
        return !request.getMethod().equals("GET")
                || request.getContentType() != null
                || !PAGE.matcher(path).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        ContentCachingResponseWrapper page = new ContentCachingResponseWrapper(response);
        heavy.run(() -> {
                    try {
                        chain.doFilter(request, page);
                        return page;
                    } catch (IOException | ServletException e) {
                        throw new IllegalStateException(e);
                    }
                })
                .copyBodyToResponse();
    }
}
