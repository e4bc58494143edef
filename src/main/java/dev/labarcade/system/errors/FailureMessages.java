package dev.labarcade.system.errors;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.Games;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.storage.CommitInDoubtException;
import dev.labarcade.system.web.FormFields;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.validation.BindException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MultipartException;

/** Converts an exception into an HTTP status and a message that a user can understand. */
final class FailureMessages {

    private static final Logger log = LoggerFactory.getLogger(FailureMessages.class);

    private FailureMessages() {}

    /**
     * Converts an exception to the HTTP status and message to show the user, based on the first known exception type in
     * its chain of causes. Any other exception is a bug, so it is logged and gets status 500.
     */
    static RequestRefusedException explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            RequestRefusedException refusal = explainApplicationFailure(cause);
            if (refusal == null) {
                refusal = explainFrameworkFailure(cause);
            }
            if (refusal != null) {
                return refusal;
            }
        }
        log.error("A request failed.", failure);
        return RequestRefusedException.of(HttpStatus.INTERNAL_SERVER_ERROR);
    }

    private static @Nullable RequestRefusedException explainApplicationFailure(Throwable failure) {
        if (failure instanceof BadInputException bad) {
            return new RequestRefusedException(HttpStatus.BAD_REQUEST, bad.getMessage());
        } else if (failure instanceof Games.Unknown) {
            return RequestRefusedException.notFound(String.valueOf(failure.getMessage()));
        } else if (failure instanceof CommitInDoubtException) {
            return new RequestRefusedException(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(failure.getMessage()))
                    .retryAfter(1);
        } else if (failure instanceof DataAccessException) {
            return RequestRefusedException.of(HttpStatus.SERVICE_UNAVAILABLE).retryAfter(1);
        }
        return failure instanceof RequestRefusedException refusal ? refusal : null;
    }

    private static @Nullable RequestRefusedException explainFrameworkFailure(Throwable failure) {
        // Every field is bound as a String, so a binding error can only mean that a field was sent more than once.
        if (failure instanceof BindException binding) {
            return explain(FormFields.repeated(binding.getFieldErrors().get(0).getField()));
        } else if (failure instanceof MethodArgumentTypeMismatchException binding) {
            return explain(FormFields.repeated(binding.getName()));
        } else if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            String allowed = String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
            String message = "This address does not take the method " + TextUtils.excerpt(wrong.getMethod())
                    + ". It takes " + allowed + ".";
            return new RequestRefusedException(HttpStatus.METHOD_NOT_ALLOWED, message)
                    .withHeader(HttpHeaders.ALLOW, allowed);
        } else if (failure instanceof InvalidParameterException invalid) {
            return invalid.getErrorCode() == HttpStatus.CONTENT_TOO_LARGE.value()
                    ? RequestRefusedException.of(HttpStatus.CONTENT_TOO_LARGE)
                    : explain(new BadInputException(FormFields.BAD_ENCODING + " A request has at most 1,000 fields."));
        } else if (meansRequestIsUnreadable(failure)) {
            return RequestRefusedException.of(HttpStatus.BAD_REQUEST);
        }
        return failure instanceof ErrorResponse known ? RequestRefusedException.of(known.getStatusCode()) : null;
    }

    private static boolean meansRequestIsUnreadable(Throwable failure) {
        return failure instanceof MultipartException
                || failure instanceof InvalidMediaTypeException
                || failure instanceof UnsupportedCharsetException
                || failure instanceof IOException;
    }
}
