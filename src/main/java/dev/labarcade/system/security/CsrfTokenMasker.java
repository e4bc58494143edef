package dev.labarcade.system.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRequestHandler;
import org.springframework.security.web.csrf.XorCsrfTokenRequestAttributeHandler;

/**
 * Masks the CSRF token by XORing it with random bytes, so that the token looks different on each page. Spring Security
 * does the masking. This class adds a check of a submitted token's format before the token is unmasked.
 */
final class CsrfTokenMasker implements CsrfTokenRequestHandler {

    /** Matches a masked token, which is a 22-byte mask and a 22-byte token encoded together in Base64. */
    private static final Pattern MASKED_TOKEN_FORMAT = Pattern.compile("[A-Za-z0-9_-]{59}=?");

    private final CsrfTokenRequestHandler springHandler = new XorCsrfTokenRequestAttributeHandler();

    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, Supplier<CsrfToken> token) {
        springHandler.handle(request, response, token);
    }

    /**
     * Returns the unmasked token that the request submitted, or null if the token is missing or malformed. The format
     * is checked before decoding, because anyone can send this text and the Base64 decoder of some JDKs is unsafe on
     * arbitrary input (CVE-2026-114938).
     */
    @Override
    public @Nullable String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken token) {
        String masked = CsrfTokenRequestHandler.super.resolveCsrfTokenValue(request, token);
        if (masked == null || !MASKED_TOKEN_FORMAT.matcher(masked).matches()) {
            return null;
        }
        return springHandler.resolveCsrfTokenValue(request, token);
    }

    /** Returns whether the request is a POST that submitted the given token. */
    boolean isSentWith(HttpServletRequest request, CsrfToken token) {
        return request.getMethod().equals("POST") && token.getToken().equals(resolveCsrfTokenValue(request, token));
    }
}
