package dev.labarcade.system.errors;

import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.storage.CommitInDoubt;
import dev.labarcade.system.web.Fields;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.validation.BindException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.View;

/** Puts each failure that a request can cause into a user's words. Spring also looks among a failure's causes. */
@ControllerAdvice
@Order(Ordered.LOWEST_PRECEDENCE - 1)
class ExpectedFailures {

    private static final Logger log = LoggerFactory.getLogger(ExpectedFailures.class);

    private static final String UNTRANSLATABLE_CHARACTER = "22P05";

    /** A client that asks again at once would keep a core busy with refusing it. */
    private static final Duration PAUSE = Duration.ofMillis(200);

    private final Refusals refusals;

    ExpectedFailures(Refusals refusals) {
        this.refusals = refusals;
    }

    @ExceptionHandler
    View refused(Refusal refusal) {
        if (refusal.status() == HttpStatus.TOO_MANY_REQUESTS) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return refusals.view(refusal);
    }

    @ExceptionHandler
    View badInput(BadInput bad) {
        return refused(new Refusal(HttpStatus.BAD_REQUEST, bad.getMessage()));
    }

    @ExceptionHandler
    View unknownGame(Games.Unknown unknown) {
        return refused(Refusal.notFound(String.valueOf(unknown.getMessage())));
    }

    /** Fields are bound as text, which fails only if there are several of a name. */
    @ExceptionHandler
    View repeatedField(BindException failure) {
        return badInput(Fields.repeated(failure.getFieldErrors().get(0).getField()));
    }

    @ExceptionHandler
    View repeatedParameter(MethodArgumentTypeMismatchException failure) {
        return badInput(Fields.repeated(failure.getName()));
    }

    @ExceptionHandler
    View inDoubt(CommitInDoubt doubt) {
        return refused(new Refusal(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "The database did not answer, so your move or change may or may not have been saved. Sending it again is safe.")
                .retryAfter(1));
    }

    @ExceptionHandler
    View databaseDown(DataAccessException failure) {
        if (failure.getMostSpecificCause() instanceof SQLException cause
                && UNTRANSLATABLE_CHARACTER.equals(cause.getSQLState())) {
            return badInput(
                    new BadInput(
                            "This site's database is not in UTF-8, and cannot hold one of those characters. Nothing was changed."));
        }
        log.debug("The database is not available.", failure);
        return refused(Refusal.of(HttpStatus.SERVICE_UNAVAILABLE).retryAfter(1));
    }

    @ExceptionHandler
    View wrongMethod(HttpRequestMethodNotSupportedException wrong) {
        String allowed = String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
        String words = "This address does not take the method " + Text.excerpt(wrong.getMethod()) + ". It takes "
                + allowed + ".";
        return refused(new Refusal(HttpStatus.METHOD_NOT_ALLOWED, words).withHeader(HttpHeaders.ALLOW, allowed));
    }

    @ExceptionHandler
    View unreadableFields(InvalidParameterException invalid) {
        return invalid.getErrorCode() == HttpStatus.CONTENT_TOO_LARGE.value()
                ? refused(Refusal.of(HttpStatus.CONTENT_TOO_LARGE))
                : badInput(new BadInput(Fields.BAD_ENCODING + " A request has at most 1,000 fields."));
    }

    @ExceptionHandler({
        RequestRejectedException.class,
        MultipartException.class,
        InvalidMediaTypeException.class,
        UnsupportedCharsetException.class,
        IOException.class
    })
    View unreadable() {
        return refused(Refusal.of(HttpStatus.BAD_REQUEST));
    }
}
