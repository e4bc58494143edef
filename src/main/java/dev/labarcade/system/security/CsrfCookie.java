package dev.labarcade.system.security;

import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.DefaultCsrfToken;
import org.springframework.stereotype.Component;

/**
 * Stores the CSRF token in a long-lived cookie, so that an open page still works after its session ends or the server
 * restarts. Spring Security's own cookie repository is not used, because it reads only the first cookie with a given
 * name. That first cookie could belong to another application on the same host.
 */
@Component
public class CsrfCookie implements CsrfTokenRepository {

    private static final String NAME = "arcade_csrf";

    private final CsrfTokenMasker masker = new CsrfTokenMasker();

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        return token(Tokens.fresh());
    }

    /**
     * Returns the token in the request's CSRF cookie, or null if the cookie is missing. If the request has several CSRF
     * cookies, prefers the one whose token was also submitted with the form.
     */
    @Override
    public @Nullable CsrfToken loadToken(HttpServletRequest request) {
        List<CsrfToken> sent =
                Cookies.tokens(request, NAME).stream().map(CsrfCookie::token).toList();
        if (sent.size() > 1) {
            for (CsrfToken token : sent) {
                if (masker.isSentWith(request, token)) {
                    return token;
                }
            }
        }
        return sent.isEmpty() ? null : sent.get(0);
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
        // Never set the cookie in response to a POST. A POST from another site arrives without the cookie, so Spring
        // Security generates a new token. Saving that new token would overwrite the valid token in the browser.
        if (token != null && !request.getMethod().equals("POST")) {
            Cookies.set(request, response, NAME, token.getToken(), Cookies.LONG_LIVED);
        }
    }

    /** Sets the CSRF cookie if the browser has none, and otherwise extends the lifetime of the existing cookie. */
    public void renew(HttpServletRequest request, HttpServletResponse response) {
        CsrfToken existing = loadToken(request);
        if (existing != null) {
            saveToken(existing, request, response);
        } else if (request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken deferred) {
            // Spring Security creates the token lazily. Reading the token makes Spring Security generate it and save it
            // in the cookie.
            Objects.requireNonNull(deferred.getToken());
        }
    }

    private static CsrfToken token(String value) {
        return new DefaultCsrfToken("X-XSRF-TOKEN", "_csrf", value);
    }
}
