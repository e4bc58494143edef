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
 * Queues the requests for assignment pages and their text files, so that only a few run at once. Otherwise, a whole
 * lecture hall opening an assignment together would slow the server down for people who are playing.
 */
@Component
class AssignmentRequestLimiter extends OncePerRequestFilter {

    /**
     * The maximum number of requests that are running or waiting. One IP address is limited to half this number. That
     * is enough for a school whose 2,000 students share an address.
     */
    private static final int MAX_REQUESTS = 4_000;

    private final ConcurrencyLimit queue;

    AssignmentRequestLimiter(LimitFactory limits) {
        this.queue = limits.queued("requests for assignments", LimitFactory.HALF_THE_CORES, MAX_REQUESTS);
    }

    /**
     * Lets zip downloads, and every request outside {@code /learn/}, bypass the queue. Zips bypass it because a queued
     * request has its whole response held in memory, and zips are too large for that. The students' only zip is cached,
     * so it is cheap to serve without a queue.
     */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = UrlPathHelper.defaultInstance.getPathWithinApplication(request);
        return !path.startsWith("/learn/") || path.endsWith(".zip");
    }

    /**
     * Waits in the queue, and then handles the request. A client with a slow connection must not hold up the queue. So
     * the parameters are read before the request joins the queue, and the response is sent after the request leaves.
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
