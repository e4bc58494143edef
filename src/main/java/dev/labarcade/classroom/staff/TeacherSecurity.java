package dev.labarcade.classroom.staff;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.errors.ErrorHandler;
import dev.labarcade.system.security.CommonSecurity;
import dev.labarcade.system.web.ControllerArgumentProvider;
import dev.labarcade.system.web.HttpUtils;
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

/** Requires a staff sign-in for every page under {@code /teacher}, except the sign-in page. */
@Configuration(proxyBeanMethods = false)
class TeacherSecurity {

    static final String LOGIN = "/teacher/login";
    static final String LOGOUT = "/teacher/logout";
    static final String STAFF = "/teacher/staff";

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SecurityFilterChain teacher(
            HttpSecurity http, CommonSecurity commonSecurity, StaffSessionRepository signIns, ErrorHandler errors) {
        return commonSecurity
                .neverFramed(http.securityMatcher("/teacher/**"))
                .authorizeHttpRequests(requests -> requests.requestMatchers(LOGIN)
                        .permitAll()
                        .requestMatchers(LOGOUT)
                        .access((unused, context) -> admitToSignOut(context.getRequest()))
                        .anyRequest()
                        .access((unused, context) -> admitStaff(context.getRequest(), signIns)))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                        (request, response, cause) -> askToSignIn(request, response, errors)))
                .build();
    }

    /**
     * Allows a sign-out request that carries a sign-in cookie, even if the cookie is no longer valid. A second click on
     * "Sign out" therefore causes no error.
     */
    private static AuthorizationDecision admitToSignOut(HttpServletRequest request) {
        return new AuthorizationDecision(!SignInCookie.sentWith(request).isEmpty());
    }

    /** Lets a signed-in member of staff through, and attaches that member to the request for the controllers. */
    private static AuthorizationDecision admitStaff(HttpServletRequest request, StaffSessionRepository signIns) {
        Optional<StaffMember> member = StaffMember.signedIn(request, signIns);
        member.ifPresent(found -> found.attachTo(request));
        return new AuthorizationDecision(member.isPresent());
    }

    @Bean
    ControllerArgumentProvider<SignInCookie> signInCookie() {
        return new ControllerArgumentProvider<>(SignInCookie.class, SignInCookie::new);
    }

    @Bean
    ControllerArgumentProvider<StaffMember> staffMember() {
        return ControllerArgumentProvider.of(StaffMember.class, StaffMember::of);
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response, ErrorHandler errors)
            throws IOException {
        if (request.getMethod().equals("GET") && !HttpUtils.isHtmx(request)) {
            HttpUtils.sendSeeOther(
                    response, request.getContextPath() + signInFor(TeacherReturnPaths.askedFor(request)));
        } else {
            String message = "Only the teacher can do this, and this browser is not signed in.";
            String signIn = signInFor(TeacherReturnPaths.cameFrom(request));
            errors.send(
                    request,
                    response,
                    new RequestRefusedException(HttpStatus.FORBIDDEN, message).withNextStep("Sign in", signIn));
        }
    }

    private static String signInFor(Optional<String> page) {
        return page.isEmpty() ? LOGIN : LOGIN + "?then=" + URLEncoder.encode(page.get(), StandardCharsets.UTF_8);
    }
}
