package dev.labarcade.system.errors;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.ApiPathPrefix;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.View;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;

/**
 * Sends the response to every refused or failed request. A browser gets an error page, htmx gets a notice, and an API
 * client gets one line of text.
 */
@Controller
@ControllerAdvice
public class ErrorHandler implements ErrorController {

    private final ObjectProvider<ThymeleafViewResolver> views;
    private final List<ApiPathPrefix> apiRoutes;

    ErrorHandler(ObjectProvider<ThymeleafViewResolver> views, List<ApiPathPrefix> apiRoutes) {
        this.views = views;
        this.apiRoutes = apiRoutes;
    }

    @RequestMapping("/error")
    View failedInContainer(@RequestAttribute(RequestDispatcher.ERROR_STATUS_CODE) Optional<Integer> status) {
        return view(RequestRefusedException.of(HttpStatusCode.valueOf(status.orElse(404))));
    }

    @ExceptionHandler
    public View view(Exception failure) {
        return (model, request, response) -> send(request, response, failure);
    }

    public void send(HttpServletRequest request, HttpServletResponse response, Exception failure) throws IOException {
        RequestRefusedException refusal = FailureMessages.explain(failure);
        if (response.isCommitted()) {
            return;
        }
        if (refusal.status() == HttpStatus.NOT_FOUND) {
            Optional<String> corrected = UrlTypoCorrector.corrected(request);
            if (corrected.isPresent()) {
                HttpUtils.sendSeeOther(response, corrected.get());
                return;
            }
        }
        response.resetBuffer();
        response.setStatus(refusal.status().value());
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        // Remove any download header, or the browser would save the error message as the requested file.
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        refusal.headers().forEach((name, values) -> response.setHeader(name, values.get(0)));
        if (ApiPathPrefix.anyMatches(apiRoutes, request)) {
            response.setContentType("text/plain;charset=UTF-8");
            response.getWriter().write(refusal.getMessage() + "\n");
            return;
        }
        try {
            String view = HttpUtils.isHtmx(request) ? "refusal :: #notice" : "refusal";
            Objects.requireNonNull(views.getObject().resolveViewName(view, Locale.ENGLISH))
                    .render(Map.of("refusal", refusal), request, response);
        } catch (Exception e) {
            throw new IOException("The refusal could not be sent.", e);
        }
    }
}
