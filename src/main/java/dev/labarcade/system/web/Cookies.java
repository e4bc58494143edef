package dev.labarcade.system.web;

import dev.labarcade.system.Tokens;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Reads and sets cookies that hold a {@link Tokens token}. Every such cookie gets the same security attributes. */
public final class Cookies {

    /** The longest cookie lifetime that browsers allow. Long-lived cookies are renewed whenever a page is opened. */
    public static final Duration LONG_LIVED = Duration.ofDays(400);

    private Cookies() {}

    /**
     * Returns the well-formed tokens in all of the request's cookies with the given name. There can be several, because
     * other software on this host or its parent domain may use the same cookie name.
     */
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
        // The cookie is Secure only over HTTPS. A school may serve the site over plain HTTP, where browsers would drop
        // a Secure cookie.
        cookie.setSecure(request.isSecure());
        response.addCookie(cookie);
    }
}
