package dev.labarcade.system.web;

import dev.labarcade.system.Refusal;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;

/** Leads failures in controllers, and the container's own errors, to {@link Refusals}. */
@Controller
@ControllerAdvice
class FailedRequests implements ErrorController {

    private final Refusals refusals;

    FailedRequests(Refusals refusals) {
        this.refusals = refusals;
    }

    @ExceptionHandler(Exception.class)
    void failedInController(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Refusal refusal = Causes.of(failure);
        Optional<String> meant =
                refusal.status() == HttpStatus.NOT_FOUND ? TypedAddresses.mended(request) : Optional.empty();
        if (meant.isPresent()) {
            response.sendRedirect(meant.get(), HttpServletResponse.SC_SEE_OTHER);
        } else {
            refusals.send(request, response, refusal);
        }
    }

    @RequestMapping("/error")
    void failedInContainer(HttpServletRequest request, HttpServletResponse response) throws IOException {
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code ? code : 404;
        refusals.send(request, response, Causes.ofStatus(HttpStatusCode.valueOf(status)));
    }
}
