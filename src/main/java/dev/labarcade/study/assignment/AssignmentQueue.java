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
 * Makes the requests for assignment pages and their text files take turns. A whole lecture asks for them at the same
 * moment, and hundreds of busy threads would leave little of the processor to the moves.
 */
@Component
class AssignmentQueue extends OncePerRequestFilter {

    /** Half of these may come from one address, which is enough for a school of 2,000. */
    private static final int MAX_REQUESTS = 4_000;

    private final ConcurrencyLimit queue;

    AssignmentQueue(LimitFactory limits) {
        this.queue = limits.queued("requests for assignments", LimitFactory.HALF_THE_CORES, MAX_REQUESTS);
    }

    /** Zip files are too large to buffer for each client, and the one that students fetch is cached. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = UrlPathHelper.defaultInstance.getPathWithinApplication(request);
        return !path.startsWith("/learn/") || path.endsWith(".zip");
    }

    /** The request is read before its turn and the response is sent after it, so a slow client delays nobody else. */
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        request.getParameterMap();
        ContentCachingResponseWrapper buffered = new ContentCachingResponseWrapper(response);
        try {
            queue.run(HttpSupport.addressOf(request), () -> chain.doFilter(request, buffered));
        } catch (Exception failure) {
            // RequestBodyFilter turns the cause into an error page.
            throw new ServletException(failure);
        }
        buffered.copyBodyToResponse();
    }
}
