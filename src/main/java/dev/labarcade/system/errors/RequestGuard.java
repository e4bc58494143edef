package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Refuses a body that is too large before it is read, and hands what fails in the filters to the exception handlers. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public class RequestGuard extends OncePerRequestFilter {

    public static final int MAX_BODY_BYTES = 512 * 1024;

    private final ObjectProvider<HandlerExceptionResolver> handlers;

    RequestGuard(@Qualifier("handlerExceptionResolver") ObjectProvider<HandlerExceptionResolver> handlers) {
        this.handlers = handlers;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        letOthersGoFirst();
        try {
            if (request.getContentLengthLong() > MAX_BODY_BYTES) {
                throw Refusal.of(HttpStatus.CONTENT_TOO_LARGE);
            }
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException failure) {
            answer(failure, request, response);
        }
    }

    /** A virtual thread runs until it waits, and one whose client always has the next request ready never would. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void letOthersGoFirst() {
        Thread.yield();
    }

    private void answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        ModelAndView answer = handlers.getObject().resolveException(request, response, null, failure);
        try {
            Objects.requireNonNull(Objects.requireNonNull(answer).getView()).render(null, request, response);
        } catch (Exception e) {
            throw new IOException("The refusal could not be sent.", e);
        }
    }
}
