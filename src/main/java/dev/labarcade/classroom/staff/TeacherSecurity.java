package dev.labarcade.classroom.staff;

import dev.labarcade.system.Refusal;
import dev.labarcade.system.errors.ErrorHandler;
import dev.labarcade.system.security.CommonSecurity;
import dev.labarcade.system.web.ControllerArgument;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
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
    static final String STAFF = "/teacher/staff";

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SecurityFilterChain teacher(HttpSecurity http, CommonSecurity protection, SignIns signIns, ErrorHandler errors) {
        return protection
                .neverFramed(http.securityMatcher("/teacher/**"))
                .authorizeHttpRequests(requests -> requests.requestMatchers(LOGIN)
                        .permitAll()
                        // A sign-in that has just ended will do, so that "Sign out" can be sent twice.
                        .requestMatchers(LOGOUT)
                        .access((nobody, context) -> new AuthorizationDecision(
                                !SignInCookie.sentWith(context.getRequest()).isEmpty()))
                        .anyRequest()
                        .access((nobody, context) ->
                                new AuthorizationDecision(StaffMember.admit(context.getRequest(), signIns))))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                        (request, response, cause) -> askToSignIn(request, response, errors)))
                .build();
    }

    @Bean
    ControllerArgument<SignInCookie> signInCookie() {
        return new ControllerArgument<>(SignInCookie.class, SignInCookie::new);
    }

    @Bean
    ControllerArgument<StaffMember> staffMember() {
        return ControllerArgument.of(StaffMember.class, StaffMember::of);
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response, ErrorHandler errors)
            throws IOException {
        if (request.getMethod().equals("GET") && !HttpSupport.isHtmx(request)) {
            HttpSupport.sendSeeOther(
                    response, request.getContextPath() + signInFor(TeacherReturnPaths.askedFor(request)));
        } else {
            errors.send(
                    request,
                    response,
                    new Refusal(
                                    HttpStatus.FORBIDDEN,
                                    "Only the teacher can do this, and this browser is not signed in.")
                            .withWayOn("Sign in", signInFor(TeacherReturnPaths.cameFrom(request))));
        }
    }

    private static String signInFor(Optional<String> page) {
        return LOGIN
                + page.map(path -> "?then=" + URLEncoder.encode(path, StandardCharsets.UTF_8))
                        .orElse("");
    }
}
