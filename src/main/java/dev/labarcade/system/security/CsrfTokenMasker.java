package dev.labarcade.system.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRequestHandler;
import org.springframework.security.web.csrf.XorCsrfTokenRequestAttributeHandler;

/** Masks the CSRF token anew for each page, as Spring Security does, and unmasks only what has the right shape. */
final class CsrfTokenMasker implements CsrfTokenRequestHandler {

    /** A mask and a token of 22 bytes each, in Base64. */
    private static final Pattern MASKED_TOKEN_FORMAT = Pattern.compile("[A-Za-z0-9_-]{59}=?");

    private final CsrfTokenRequestHandler springHandler = new XorCsrfTokenRequestAttributeHandler();

    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, Supplier<CsrfToken> token) {
        springHandler.handle(request, response, token);
    }

    /** Anyone can send this text, and the Base64 decoder of some JDKs is not safe with all text (CVE-2026-114938). */
    @Override
    public @Nullable String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken token) {
        String masked = CsrfTokenRequestHandler.super.resolveCsrfTokenValue(request, token);
        if (masked == null || !MASKED_TOKEN_FORMAT.matcher(masked).matches()) {
            return null;
        }
        return springHandler.resolveCsrfTokenValue(request, token);
    }

    boolean isSentWith(HttpServletRequest request, CsrfToken token) {
        return request.getMethod().equals("POST") && token.getToken().equals(resolveCsrfTokenValue(request, token));
    }
}
