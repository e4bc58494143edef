package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.springframework.security.web.util.UrlUtils;

/** The address of the site, with no slash at its end, for links that are to be opened on another device. */
public record SiteAddress(String url) {

    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://((.+\\.)?localhost\\.?|127(\\.\\d+){1,3}|0\\.0\\.0\\.0|\\[[0:]*:0*1?])(:\\d+)?(/.*)?");

    /** The configured address, or else the one that this request came by. */
    static SiteAddress of(HttpServletRequest request, Settings settings) {
        return new SiteAddress(
                settings.publicUrl().isEmpty()
                        ? UrlUtils.buildFullRequestUrl(
                                request.getScheme(),
                                request.getServerName(),
                                request.getServerPort(),
                                request.getContextPath(),
                                null)
                        : settings.publicUrl());
    }

    /** Whether the address leads each device to itself. */
    public boolean isLoopback() {
        return LOOPBACK.matcher(url).matches();
    }
}
