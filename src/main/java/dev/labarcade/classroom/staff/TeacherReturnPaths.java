package dev.labarcade.classroom.staff;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * Finds the teacher's page to return to, for example after signing in. Every address that this class returns is a path
 * on this site with an optional query, so redirecting to the address is safe.
 */
public final class TeacherReturnPaths {

    /**
     * Matches the path and query of a teacher's page. The length is limited because the matched text is later placed in
     * a redirect's Location header, and headers have a maximum size.
     */
    private static final Pattern PAGE = Pattern.compile("/teacher/[\\w/-]{1,200}(\\.csv)?(\\?[\\w%&=+*.-]{0,2000})?");

    private TeacherReturnPaths() {}

    /**
     * Returns the address if it is one of the teacher's pages, and otherwise empty. The {@code notice} parameter is
     * removed, so that an old confirmation message is not shown again.
     */
    static Optional<String> checked(@Nullable String address) {
        if (address == null || !PAGE.matcher(address).matches()) {
            return Optional.empty();
        }
        return Optional.of(UriComponentsBuilder.fromUriString(address)
                .replaceQueryParam("notice")
                .build()
                .toUriString());
    }

    static Optional<String> askedFor(HttpServletRequest request) {
        return within(request, request.getRequestURI(), request.getQueryString());
    }

    /** Returns the address in the request's Referer header if it is one of the teacher's pages, and otherwise empty. */
    public static Optional<String> cameFrom(HttpServletRequest request) {
        try {
            URI referrer = new URI(Objects.toString(request.getHeader(HttpHeaders.REFERER), ""));
            return within(request, Objects.toString(referrer.getRawPath(), ""), referrer.getRawQuery());
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private static Optional<String> within(HttpServletRequest request, String path, @Nullable String query) {
        String root = request.getContextPath();
        return path.startsWith(root)
                ? checked(path.substring(root.length()) + (query == null ? "" : "?" + query))
                : Optional.empty();
    }
}
