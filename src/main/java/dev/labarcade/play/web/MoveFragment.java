package dev.labarcade.play.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IContext;
import org.thymeleaf.context.WebContext;
import org.thymeleaf.web.servlet.JakartaServletWebApplication;

/** Sends the answer to a move. Unlike a view, it gives the answer's length, and so spares a short one being compressed. */
@Component
class MoveFragment {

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
        response.getOutputStream().write(html);
    }
}
