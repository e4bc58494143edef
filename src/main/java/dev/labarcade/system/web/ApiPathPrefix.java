package dev.labarcade.system.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;

/**
 * Declare a bean of this type to mark the paths under a prefix as an API for programs. Requests to those paths get no
 * cookies, need no CSRF token, and receive their errors as plain text.
 */
public record ApiPathPrefix(String prefix) {

    /**
     * Returns whether the request's path belongs to one of the API routes. For a request that Tomcat has forwarded to
     * the error page, the original path is tested.
     */
    public static boolean anyMatches(List<ApiPathPrefix> routes, HttpServletRequest request) {
        String uri = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String failed
                ? failed
                : request.getRequestURI();
        return routes.stream().anyMatch(route -> uri.startsWith(request.getContextPath() + route.prefix));
    }
}
