package dev.labarcade.system.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;

/**
 * Declared as a bean, marks the paths under a prefix as meant for programs: they set no cookie, need no token, and
 * are refused in plain text.
 */
public record ApiRoute(String prefix) {

    public static boolean anyMatches(List<ApiRoute> routes, HttpServletRequest request) {
        String uri = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String failed
                ? failed
                : request.getRequestURI();
        return routes.stream().anyMatch(route -> uri.startsWith(request.getContextPath() + route.prefix));
    }
}
