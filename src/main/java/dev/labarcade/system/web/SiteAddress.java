package dev.labarcade.system.web;

import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.system.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.catalina.Globals;
import org.springframework.http.HttpHeaders;
import org.springframework.security.web.util.UrlUtils;

/** The absolute URL of the site, without a trailing slash. It is used for links that are opened on another device. */
public record SiteAddress(String url) {

    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://((.+\\.)?localhost\\.?|127(\\.\\d+){1,3}|0\\.0\\.0\\.0|\\[[0:]*:0*1?])(:\\d+)?(/.*)?");

    /** Returns the public URL from the settings or, if none is set, the address that the request was sent to. */
    static SiteAddress of(HttpServletRequest request, Settings settings) {
        if (!settings.publicUrl().isEmpty()) {
            return new SiteAddress(settings.publicUrl());
        }
        return new SiteAddress(UrlUtils.buildFullRequestUrl(
                request.getScheme(), request.getServerName(), portOf(request), request.getContextPath(), null));
    }

    /**
     * Returns the port that the client connected to. Some proxies, such as Caddy, send no {@code X-Forwarded-Port}
     * header, and Tomcat then assumes port 80 or 443. In that case, the real port is read from the
     * {@code X-Forwarded-Host} or {@code Host} header.
     */
    private static int portOf(HttpServletRequest request) {
        boolean isFromTrustedProxy = request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) != null;
        if (!isFromTrustedProxy || request.getHeader("X-Forwarded-Port") != null) {
            return request.getServerPort();
        }
        String host = request.getHeader("X-Forwarded-Host");
        if (host == null) {
            host = Objects.toString(request.getHeader(HttpHeaders.HOST), "");
        }
        return TextUtils.number(host.substring(host.lastIndexOf(':') + 1), 1, 65_535)
                .orElse(request.getServerPort());
    }

    /** Returns whether this is a loopback address such as {@code localhost}, which other devices cannot use. */
    public boolean isLoopback() {
        return LOOPBACK.matcher(url).matches();
    }
}
