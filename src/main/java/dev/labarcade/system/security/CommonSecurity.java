package dev.labarcade.system.security;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.errors.ErrorHandler;
import dev.labarcade.system.web.ApiPathPrefix;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.stereotype.Component;

/** Configures the CSRF protection and the security headers that all of the site's security filter chains share. */
@Component
public class CommonSecurity {

    private static final String CONTENT_POLICY =
            "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'";

    private final CsrfCookie csrfCookie;
    private final ErrorHandler errors;
    private final List<ApiPathPrefix> apiRoutes;

    CommonSecurity(CsrfCookie csrfCookie, ErrorHandler errors, List<ApiPathPrefix> apiRoutes) {
        this.csrfCookie = csrfCookie;
        this.errors = errors;
        this.apiRoutes = apiRoutes;
    }

    /**
     * Applies the shared CSRF protection and security headers, and allows other sites, such as a learning platform, to
     * embed the pages in an iframe.
     */
    public HttpSecurity frameable(HttpSecurity http) {
        return common(http, CONTENT_POLICY).headers(headers -> headers.frameOptions(frames -> frames.disable()));
    }

    /** Applies the shared CSRF protection and security headers, and forbids embedding the pages in an iframe. */
    public HttpSecurity neverFramed(HttpSecurity http) {
        return common(http, CONTENT_POLICY + "; frame-ancestors 'none'");
    }

    private HttpSecurity common(HttpSecurity http, String contentPolicy) {
        return http.csrf(csrf -> csrf.csrfTokenRepository(csrfCookie)
                        .csrfTokenRequestHandler(new CsrfTokenMasker())
                        .requireCsrfProtectionMatcher(this::needsToken))
                .exceptionHandling(failures -> failures.accessDeniedHandler(
                        (request, response, denied) -> errors.send(request, response, missingToken())))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(contentPolicy))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                        // Do not send the HSTS header, because it would force HTTPS on every site on this host. The
                        // administrator of the reverse proxy can add the header.
                        .httpStrictTransportSecurity(strict -> strict.disable()))
                // The next three features are off because they use the HTTP session, and a GET request must not create
                // a session.
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable);
    }

    /**
     * Returns whether the request must have a CSRF token. Only POST requests outside the API need one, because other
     * HTTP methods change no data on this site. Requiring a token for a PUT would only replace "405 Method Not Allowed"
     * with a misleading error about the token.
     */
    private boolean needsToken(HttpServletRequest request) {
        return request.getMethod().equals("POST") && !ApiPathPrefix.anyMatches(apiRoutes, request);
    }

    private static RequestRefusedException missingToken() {
        return new RequestRefusedException(
                HttpStatus.FORBIDDEN,
                "Nothing was changed, because the form came without its cookie or its"
                        + " _csrf token. Allow cookies for this site and reload the page. Inside another site, open it in a new tab.");
    }
}
