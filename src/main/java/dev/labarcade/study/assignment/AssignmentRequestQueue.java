package dev.labarcade.study.assignment;

import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.web.HttpUtils;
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
class AssignmentRequestQueue extends OncePerRequestFilter {

    /**
     * The maximum number of requests that are running or waiting. One IP address may have at most half of them. Half is
     * still enough for a school whose 2,000 students share an address.
     */
    private static final int MAX_REQUESTS = 4_000;

    private final ConcurrencyLimit queue;

    AssignmentRequestQueue(LimitFactory limits) {
        this.queue = limits.queued("requests for assignments", LimitFactory.HALF_THE_CORES, MAX_REQUESTS);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = UrlPathHelper.defaultInstance.getPathWithinApplication(request);
        // Zip downloads bypass the queue, because a queued response is held in memory and zips are too large for that.
        // A whole class downloading examples.zip at once does not slow the server, because that file is cached.
        return !path.startsWith("/learn/") || path.endsWith(".zip");
    }

    /**
     * Waits in the queue, and then handles the request. The parameters are read before joining the queue, and the
     * response is sent after leaving the queue. This order stops a client with a slow connection from holding up other
     * requests.
     */
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        request.getParameterMap();
        ContentCachingResponseWrapper buffered = new ContentCachingResponseWrapper(response);
        try {
            queue.run(HttpUtils.clientAddressOf(request), () -> chain.doFilter(request, buffered));
        } catch (Exception failure) {
            // RequestBodyFilter catches this exception, and turns its cause into an error page.
            throw new ServletException(failure);
        }
        buffered.copyBodyToResponse();
    }
}
