package dev.labarcade.play.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IContext;
import org.thymeleaf.context.WebContext;
import org.thymeleaf.web.servlet.JakartaServletWebApplication;

/**
 * Sends the HTML fragment that updates the play page after a move. A short fragment is sent uncompressed, because
 * compressing it would cost server time without saving a network round trip.
 */
@Component
class MoveResponseWriter {

    private static final int ONE_ROUND_TRIP_BYTES = 13_000;

    private final ITemplateEngine templates;

    MoveResponseWriter(ITemplateEngine templates) {
        this.templates = templates;
    }

    void send(Map<String, @Nullable Object> variables, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // Thymeleaf needs a WebContext to render links, but a plain Context is faster. Only the page's controls contain
        // links, so a fragment without controls uses the plain Context.
        IContext context = variables.get("controls") == null
                ? new Context(Locale.ENGLISH, variables)
                : new WebContext(
                        JakartaServletWebApplication.buildApplication(request.getServletContext())
                                .buildExchange(request, response),
                        Locale.ENGLISH,
                        variables);
        byte[] html = templates.process("play/move", context).getBytes(StandardCharsets.UTF_8);
        response.setContentType("text/html;charset=UTF-8");
        response.setContentLength(html.length);
        if (html.length <= ONE_ROUND_TRIP_BYTES) {
            // The ETag is set only to prevent compression: Tomcat does not compress a response that has a strong ETag.
            response.setHeader(HttpHeaders.ETAG, "\"" + Arrays.hashCode(html) + "\"");
        }
        response.getOutputStream().write(html);
    }
}
