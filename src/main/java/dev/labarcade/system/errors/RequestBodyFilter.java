package dev.labarcade.system.errors;

import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Limits a request's body before it is read, and answers for what fails in the filters. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public class RequestBodyFilter extends OncePerRequestFilter {

    public static final int MAX_BODY_BYTES = 512 * 1024;
    static final int SMALL_BODY_BYTES = 128 * 1024;

    /**
     * A paste's fields are sent back in its page, and escaping them takes several times their size in memory. So they
     * may have no more characters than an ordinary body could hold.
     */
    private static final int MAX_PASTE_CHARACTERS = MAX_BODY_BYTES;

    private final ErrorHandler errors;
    /** Tomcat sets a body's memory aside as soon as its length is announced. */
    private final ConcurrencyLimit largeBodies;

    /**
     * A large paste needs far more memory than other requests, so only a few run at once. The others wait, since a
     * refusal would lose their text.
     */
    private final ConcurrencyLimit largePastes;

    public RequestBodyFilter(ErrorHandler errors, LimitFactory limits) {
        this.errors = errors;
        this.largeBodies = limits.atOnce("large requests", 64);
        this.largePastes = limits.queued("large pastes", 4, 64);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        HttpSupport.letOthersRun();
        try {
            BodyLimit limit = BodyLimit.of(request);
            // A chunked body does not announce its length, so assume the largest. BodyLimitValve stops it there.
            boolean isChunked = request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
            long length = isChunked ? limit.bytes() : request.getContentLengthLong();
            if (length > limit.bytes()) {
                throw limit.refusal();
            } else if (limit == BodyLimit.PASTE && length > SMALL_BODY_BYTES) {
                largePastes.run(HttpSupport.addressOf(request), () -> {
                    if (charactersIn(request) > MAX_PASTE_CHARACTERS) {
                        throw limit.refusal();
                    }
                    chain.doFilter(request, response);
                });
            } else if (length > SMALL_BODY_BYTES) {
                largeBodies.run(HttpSupport.addressOf(request), () -> chain.doFilter(request, response));
            } else {
                chain.doFilter(request, response);
            }
        } catch (Exception failure) {
            errors.send(request, response, failure);
        }
    }

    private static int charactersIn(HttpServletRequest request) {
        int characters = 0;
        for (String[] values : request.getParameterMap().values()) {
            for (String value : values) {
                characters += value.codePointCount(0, value.length());
            }
        }
        return characters;
    }
}
