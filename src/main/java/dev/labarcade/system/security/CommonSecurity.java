package dev.labarcade.system.security;

import dev.labarcade.system.Refusal;
import dev.labarcade.system.errors.ErrorHandler;
import dev.labarcade.system.web.ApiRoute;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.stereotype.Component;

/** The protection that every part of the site has. */
@Component
public class CommonSecurity {

    private static final String CONTENT_POLICY =
            "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'";

    private final CsrfCookie csrfCookie;
    private final ErrorHandler errors;
    private final List<ApiRoute> apiRoutes;

    CommonSecurity(CsrfCookie csrfCookie, ErrorHandler errors, List<ApiRoute> apiRoutes) {
        this.csrfCookie = csrfCookie;
        this.errors = errors;
        this.apiRoutes = apiRoutes;
    }

    /** For pages that a learning platform may show in a frame. */
    public HttpSecurity frameable(HttpSecurity http) {
        return common(http, CONTENT_POLICY).headers(headers -> headers.frameOptions(frames -> frames.disable()));
    }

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
                        // Whether a whole host is for HTTPS only is for whoever runs the proxy to say.
                        .httpStrictTransportSecurity(strict -> strict.disable()))
                // These would keep things in the session, which a GET must not make.
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable);
    }

    /** Only POST changes anything here. Other methods go on, to be told which ones are allowed. */
    private boolean needsToken(HttpServletRequest request) {
        return request.getMethod().equals("POST") && !ApiRoute.anyMatches(apiRoutes, request);
    }

    private static Refusal missingToken() {
        return new Refusal(
                HttpStatus.FORBIDDEN,
                "Nothing was changed, because the form came without its cookie or its"
                        + " _csrf token. Allow cookies for this site and reload the page. Inside another site, open it in a new tab.");
    }
}
