package dev.labarcade.classroom.staff;

import dev.labarcade.system.web.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;

/** Reads and writes the cookie that identifies a teacher's sign-in. */
record SignInCookie(HttpServletRequest request, HttpServletResponse response) {

    private static final String NAME = "arcade_teacher";

    static List<String> sentWith(HttpServletRequest request) {
        return Cookies.tokens(request, NAME);
    }

    List<String> sent() {
        return sentWith(request);
    }

    void set(String token) {
        Cookies.set(request, response, NAME, token, StaffSessionRepository.LIFETIME);
    }

    void clear() {
        Cookies.set(request, response, NAME, "", Duration.ZERO);
    }
}
