package dev.labarcade.system.web;

import dev.labarcade.engine.text.Text;
import dev.labarcade.system.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.catalina.Globals;
import org.springframework.http.HttpHeaders;
import org.springframework.security.web.util.UrlUtils;

/** The address of the site, with no slash at its end, for links that are to be opened on another device. */
public record SiteAddress(String url) {

    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://((.+\\.)?localhost\\.?|127(\\.\\d+){1,3}|0\\.0\\.0\\.0|\\[[0:]*:0*1?])(:\\d+)?(/.*)?");

    /** The configured address, or else the one that this request came by. */
    static SiteAddress of(HttpServletRequest request, Settings settings) {
        if (!settings.publicUrl().isEmpty()) {
            return new SiteAddress(settings.publicUrl());
        }
        return new SiteAddress(UrlUtils.buildFullRequestUrl(
                request.getScheme(), request.getServerName(), portOf(request), request.getContextPath(), null));
    }

    /** Where a proxy names no port by itself, as Caddy does not, Tomcat would take the scheme's usual one. */
    private static int portOf(HttpServletRequest request) {
        boolean isFromTrustedProxy = request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) != null;
        if (!isFromTrustedProxy || request.getHeader("X-Forwarded-Port") != null) {
            return request.getServerPort();
        }
        String host = request.getHeader("X-Forwarded-Host");
        if (host == null) {
            host = Objects.toString(request.getHeader(HttpHeaders.HOST), "");
        }
        return Text.number(host.substring(host.lastIndexOf(':') + 1), 1, 65_535).orElse(request.getServerPort());
    }

    /** Whether the address leads each device to itself. */
    public boolean isLoopback() {
        return LOOPBACK.matcher(url).matches();
    }
}
