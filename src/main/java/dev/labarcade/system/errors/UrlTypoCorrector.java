package dev.labarcade.system.errors;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Corrects small mistakes in a URL that a user copied by hand, such as capital letters or a final full stop. */
final class UrlTypoCorrector {

    private static final Pattern STRAY_END = Pattern.compile("(?<=\\w)([/.,:!?)']|%20)++$");

    /**
     * Matches the first one or two segments of a path, such as "/Play/Hunt". These segments name the page and the game,
     * so they can safely be lowercased. A case-sensitive id or code is never matched, because it either comes later in
     * the path or is longer than 20 characters.
     */
    private static final Pattern LEADING_SEGMENTS = Pattern.compile("^(/[A-Za-z]{1,20}(?=/|$)){1,2}");

    private UrlTypoCorrector() {}

    /**
     * Returns the request's address with small typos corrected, so that "/Play/Hunt." becomes "/play/hunt". Returns
     * empty if there is nothing to correct, or if the request is not a GET.
     */
    static Optional<String> corrected(HttpServletRequest request) {
        String path = request.getRequestURI().substring(request.getContextPath().length());
        String trimmed = STRAY_END.matcher(path).replaceFirst("");
        String corrected = LEADING_SEGMENTS
                .matcher(trimmed)
                .replaceFirst(match -> match.group().toLowerCase(Locale.ROOT));
        if (!request.getMethod().equals("GET") || corrected.equals(path)) {
            return Optional.empty();
        }
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        return Optional.of(request.getContextPath() + corrected + query);
    }
}
