package dev.labarcade.classroom;

import dev.labarcade.system.Refusal;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.Protection;
import dev.labarcade.system.web.Refusals;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** Keeps everything under {@code /teacher}, but for signing in, to a browser that has signed in. */
@Configuration(proxyBeanMethods = false)
class TeacherSecurity {

    static final String LOGIN = "/teacher/login";
    static final String LOGOUT = "/teacher/logout";

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SecurityFilterChain teacher(HttpSecurity http, Protection protection, SignIns signIns, Refusals refusals) {
        return protection
                .neverFramed(http.securityMatcher("/teacher/**"))
                .authorizeHttpRequests(requests -> requests.requestMatchers(LOGIN)
                        .permitAll()
                        .requestMatchers(LOGOUT)
                        .access((nobody, context) -> new AuthorizationDecision(signIns.hasCookie(context.getRequest())))
                        .anyRequest()
                        .access((nobody, context) ->
                                new AuthorizationDecision(signIns.isSignedIn(context.getRequest()))))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                        (request, response, cause) -> askToSignIn(request, response, refusals)))
                .build();
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response, Refusals refusals)
            throws IOException {
        if (request.getMethod().equals("GET") && !Http.isHtmx(request)) {
            response.sendRedirect(request.getContextPath() + LOGIN, HttpServletResponse.SC_SEE_OTHER);
        } else {
            refusals.send(
                    request,
                    response,
                    new Refusal(
                                    HttpStatus.FORBIDDEN,
                                    "Only the teacher can do this, and this browser is not signed in.")
                            .withWayOn("Sign in", LOGIN));
        }
    }
}
