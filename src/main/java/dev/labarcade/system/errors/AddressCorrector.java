package dev.labarcade.system.errors;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the page that was meant by an address copied from a slide or a sentence. */
final class AddressCorrector {

    private static final Pattern STRAY_END = Pattern.compile("(?<=\\w)([/.,:!?)']|%20)++$");

    /** The first two segments name the page and the game. Ids and codes come later, or are tokens. */
    private static final Pattern LEADING_SEGMENTS = Pattern.compile("^(/[A-Za-z]{1,20}(?=/|$)){1,2}");

    private AddressCorrector() {}

    /** Where to send a GET that found nothing, if its address has capitals or a stray ending. */
    static Optional<String> corrected(HttpServletRequest request) {
        String path = request.getRequestURI().substring(request.getContextPath().length());
        String trimmed = STRAY_END.matcher(path).replaceFirst("");
        String corrected = LEADING_SEGMENTS.matcher(trimmed).replaceFirst(match -> match.group().toLowerCase(Locale.ROOT));
        if (!request.getMethod().equals("GET") || corrected.equals(path)) {
            return Optional.empty();
        }
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        return Optional.of(request.getContextPath() + corrected + query);
    }
}
