package dev.labarcade.system.web;

import dev.labarcade.system.Tokens;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Reads and sets cookies that hold a {@link Tokens token}, all with the same protection. */
public final class Cookies {

    /** The longest that browsers allow. Each page that is opened starts it anew. */
    public static final Duration LONG_LIVED = Duration.ofDays(400);

    private Cookies() {}

    /** Every token sent under a name: other software on this host or its parent domain may use the name too. */
    public static List<String> tokens(HttpServletRequest request, String name) {
        Cookie[] cookies = request.getCookies();
        if (cookies == null) {
            return List.of();
        }
        return Arrays.stream(cookies)
                .filter(cookie -> cookie.getName().equals(name))
                .map(Cookie::getValue)
                .filter(Tokens::isWellFormed)
                .distinct()
                .toList();
    }

    public static void set(
            HttpServletRequest request, HttpServletResponse response, String name, String value, Duration lifetime) {
        Cookie cookie = new Cookie(name, value);
        cookie.setPath(request.getContextPath().isEmpty() ? "/" : request.getContextPath());
        cookie.setMaxAge((int) lifetime.toSeconds());
        cookie.setHttpOnly(true);
        cookie.setAttribute("SameSite", "Lax");
        // Over plain HTTP on a school network, a browser would drop a Secure cookie.
        cookie.setSecure(request.isSecure());
        response.addCookie(cookie);
    }
}
