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

/** Sends the answer to a move. A short one is not compressed: that costs a third of a move, and saves no round trip. */
@Component
class MoveFragment {

    private static final int ONE_ROUND_TRIP_BYTES = 13_000;

    private final ITemplateEngine templates;

    MoveFragment(ITemplateEngine templates) {
        this.templates = templates;
    }

    void send(Map<String, @Nullable Object> variables, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // Only the controls have links, which need the request. That kind of context is the slower one.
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
            // Tomcat leaves an answer with an entity tag as it is.
            response.setHeader(HttpHeaders.ETAG, "\"" + Arrays.hashCode(html) + "\"");
        }
        response.getOutputStream().write(html);
    }
}
