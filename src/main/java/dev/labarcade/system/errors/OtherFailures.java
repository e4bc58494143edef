package dev.labarcade.system.errors;

import dev.labarcade.system.Refusal;
import jakarta.servlet.RequestDispatcher;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.View;

/** Answers for the framework's and the container's own errors, and for bugs. */
@Controller
@ControllerAdvice
class OtherFailures implements ErrorController {

    private static final Logger log = LoggerFactory.getLogger(OtherFailures.class);

    private final Refusals refusals;

    OtherFailures(Refusals refusals) {
        this.refusals = refusals;
    }

    @ExceptionHandler
    View failed(Exception failure) {
        if (failure instanceof ErrorResponse known) {
            return refusals.view(Refusal.of(known.getStatusCode()));
        }
        log.error("A request failed.", failure);
        return refusals.view(Refusal.of(HttpStatus.INTERNAL_SERVER_ERROR));
    }

    @RequestMapping("/error")
    View failedInContainer(@RequestAttribute(RequestDispatcher.ERROR_STATUS_CODE) Optional<Integer> status) {
        return refusals.view(Refusal.of(HttpStatusCode.valueOf(status.orElse(404))));
    }
}
