package dev.labarcade.system.errors;

import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Checks each request before its body is read. The filter refuses a body that is too large, and limits how many large
 * requests are handled at once. It also sends the error response when a later filter throws an exception.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public class RequestBodyFilter extends OncePerRequestFilter {

    public static final int MAX_BODY_BYTES = 512 * 1024;
    static final int SMALL_BODY_BYTES = 128 * 1024;

    /**
     * The size limit of the HTML form into which a student pastes a program's output, in characters across all fields.
     * The limit saves memory, because the response repeats the pasted text, and HTML-escaping can make that text
     * several times larger.
     */
    private static final int MAX_PASTE_CHARACTERS = MAX_BODY_BYTES;

    private final ErrorHandler errors;
    /**
     * Limits how many large requests run at once, because Tomcat allocates memory for a whole body as soon as the
     * client announces its length.
     */
    private final ConcurrencyLimit largeBodies;

    /**
     * Limits how many requests with a large paste of program output are handled at once, because each needs far more
     * memory than other requests. Extra requests wait in a queue, because refusing one would lose the student's text.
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
        HttpUtils.letOthersRun();
        try {
            BodySizeLimit limit = BodySizeLimit.of(request);
            // A chunked body does not announce its length, so assume the maximum. BodyLimitValve enforces that maximum
            // while the body is read.
            boolean isChunked = request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
            long length = isChunked ? limit.bytes() : request.getContentLengthLong();
            if (length > limit.bytes()) {
                throw limit.refusal();
            } else if (limit == BodySizeLimit.PASTE && length > SMALL_BODY_BYTES) {
                largePastes.run(HttpUtils.clientAddressOf(request), () -> {
                    if (charactersIn(request) > MAX_PASTE_CHARACTERS) {
                        throw limit.refusal();
                    }
                    chain.doFilter(request, response);
                });
            } else if (length > SMALL_BODY_BYTES) {
                largeBodies.run(HttpUtils.clientAddressOf(request), () -> chain.doFilter(request, response));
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
