package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.security.web.util.UrlUtils;
import org.springframework.stereotype.Component;

/** The address of the site, for links that are to be opened on another device. */
@Component
public class SiteAddress {

    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://((.+\\.)?localhost\\.?|127(\\.\\d+){1,3}|0\\.0\\.0\\.0|\\[[0:]*:0*1?])(:\\d+)?(/.*)?");

    private final String publicUrl;

    SiteAddress(Settings settings) {
        this.publicUrl = settings.publicUrl();
    }

    /** The configured address, or else the one that this request came by, with no slash at its end. */
    public String of(HttpServletRequest request) {
        return publicUrl.isEmpty()
                ? UrlUtils.buildFullRequestUrl(
                        request.getScheme(),
                        request.getServerName(),
                        request.getServerPort(),
                        request.getContextPath(),
                        null)
                : publicUrl;
    }

    /** The same before any request has come. */
    public String of(WebServerApplicationContext server, String contextPath) {
        return publicUrl.isEmpty()
                ? "http://localhost:"
                        + Objects.requireNonNull(server.getWebServer()).getPort() + contextPath
                : publicUrl;
    }

    /** Whether the address leads each device to itself. */
    public static boolean isLoopback(String address) {
        return LOOPBACK.matcher(address).matches();
    }
}
