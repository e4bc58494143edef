package dev.labarcade.study.assignment;

import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;
import org.springframework.web.util.UrlPathHelper;

/**
 * Queues the requests for assignment pages and their text files, so that only a few run at once. A whole lecture hall
 * asks for these pages at the same moment, and hundreds of busy threads would slow down the moves of players.
 */
@Component
class AssignmentQueue extends OncePerRequestFilter {

    /**
     * The maximum number of running and waiting requests. One IP address may use half, enough for a school of 2,000.
     */
    private static final int MAX_REQUESTS = 4_000;

    private final ConcurrencyLimit queue;

    AssignmentQueue(LimitFactory limits) {
        this.queue = limits.queued("requests for assignments", LimitFactory.HALF_THE_CORES, MAX_REQUESTS);
    }

    /**
     * Skips every request outside {@code /learn/}, and also zip downloads. Zips are too large to buffer for each
     * client, and the only zip that students fetch is cached anyway.
     */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = UrlPathHelper.defaultInstance.getPathWithinApplication(request);
        return !path.startsWith("/learn/") || path.endsWith(".zip");
    }

    /**
     * Handles the request when its turn in the queue comes. The parameters are read before that turn and the buffered
     * response is sent after it, so that a slow client does not hold up the queue.
     */
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        request.getParameterMap();
        ContentCachingResponseWrapper buffered = new ContentCachingResponseWrapper(response);
        try {
            queue.run(HttpSupport.clientAddressOf(request), () -> chain.doFilter(request, buffered));
        } catch (Exception failure) {
            // RequestBodyFilter catches this exception, and turns its cause into an error page.
            throw new ServletException(failure);
        }
        buffered.copyBodyToResponse();
    }
}
