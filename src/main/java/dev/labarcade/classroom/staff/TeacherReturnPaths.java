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

/** Finds the teacher's page to come back to, as a path from the root of the site with its query. It is never on another site. */
public final class TeacherReturnPaths {

    /** The length is bounded because the address must fit into a response header, encoded a second time. */
    private static final Pattern PAGE = Pattern.compile("/teacher/[\\w/-]{1,200}(\\.csv)?(\\?[\\w%&=+*.-]{0,2000})?");

    private TeacherReturnPaths() {}

    /** Returns the address if it is one of the teacher's pages, without a notice about what was just done there. */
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

    /** Returns the page whose link or form made this request. */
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
