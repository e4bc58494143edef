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
 * Keeps the CSRF token in a long-lived cookie, so that an open page outlives its session and a restart. Spring
 * Security's own repository reads the first cookie of one name, and would fail beside another application's.
 */
@Component
public class CsrfCookie implements CsrfTokenRepository {

    private static final String NAME = "arcade_csrf";

    private final CsrfTokenMasker masker = new CsrfTokenMasker();

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        return token(Tokens.fresh());
    }

    /** Of several cookies, the one that the form was made for. */
    @Override
    public @Nullable CsrfToken loadToken(HttpServletRequest request) {
        List<CsrfToken> sent = Cookies.tokens(request, NAME).stream().map(CsrfCookie::token).toList();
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
        // Another site's POST comes without the cookie, and must not replace it as it is refused.
        if (token != null && !request.getMethod().equals("POST")) {
            Cookies.set(request, response, NAME, token.getToken(), Cookies.LONG_LIVED);
        }
    }

    /** Sets the cookie, or starts its life anew. */
    public void renew(HttpServletRequest request, HttpServletResponse response) {
        CsrfToken existing = loadToken(request);
        if (existing != null) {
            saveToken(existing, request, response);
        } else if (request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken deferred) {
            // Spring Security makes and saves the token when it is first asked for.
            Objects.requireNonNull(deferred.getToken());
        }
    }

    private static CsrfToken token(String value) {
        return new DefaultCsrfToken("X-XSRF-TOKEN", "_csrf", value);
    }
}
