package dev.labarcade.system.limits;

import dev.labarcade.system.web.Http;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** A large body takes its memory as soon as it is announced, and however slowly it then comes. So it needs a place. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 25)
class LargeBodies extends OncePerRequestFilter {

    private static final int SMALL_BYTES = 16 * 1024;

    private final Places places;

    LargeBodies(Limits limits) {
        this.places = limits.places("large requests", 64);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getContentLengthLong() <= SMALL_BYTES;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Places.Place place = places.take(Http.addressOf(request));
        try (place) {
            chain.doFilter(request, response);
        }
    }
}
