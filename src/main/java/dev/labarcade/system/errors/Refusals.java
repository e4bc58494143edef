package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.ScriptRoute;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.View;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;

/** Sends a refusal in the form that its reader needs: a page, a notice for htmx, or plain text for a program. */
@Component
public class Refusals {

    private final ObjectProvider<ThymeleafViewResolver> views;
    private final List<ScriptRoute> scriptRoutes;

    Refusals(ObjectProvider<ThymeleafViewResolver> views, List<ScriptRoute> scriptRoutes) {
        this.views = views;
        this.scriptRoutes = scriptRoutes;
    }

    /** The refusal as the answer of a controller or an exception handler. */
    public View view(Refusal refusal) {
        return (model, request, response) -> send(request, response, refusal);
    }

    public void send(HttpServletRequest request, HttpServletResponse response, Refusal refusal) throws IOException {
        if (response.isCommitted()) {
            return;
        }
        Optional<String> meant =
                refusal.status() == HttpStatus.NOT_FOUND ? TypedAddresses.mended(request) : Optional.empty();
        if (meant.isPresent()) {
            response.sendRedirect(meant.get(), HttpServletResponse.SC_SEE_OTHER);
            return;
        }
        response.resetBuffer();
        response.setStatus(refusal.status().value());
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        // A browser would save the refusal under the name of the file that was asked for.
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        refusal.headers().forEach((name, values) -> response.setHeader(name, values.get(0)));
        if (ScriptRoute.anyMatches(scriptRoutes, request)) {
            response.setContentType("text/plain;charset=UTF-8");
            response.getWriter().write(refusal.getMessage() + "\n");
        } else {
            render(Http.isHtmx(request) ? "refusal :: #notice" : "refusal", refusal, request, response);
        }
    }

    private void render(String view, Refusal refusal, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        try {
            Objects.requireNonNull(views.getObject().resolveViewName(view, Locale.ENGLISH))
                    .render(Map.of("refusal", refusal), request, response);
        } catch (Exception e) {
            throw new IOException("The refusal could not be sent.", e);
        }
    }
}
