package dev.labarcade.system.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.catalina.Globals;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Supports a reverse proxy that serves this site under a path such as {@code /arcade}. The path in the proxy's
 * {@code X-Forwarded-Prefix} header is added to the context path, so that every link and cookie path starts with it.
 * The header is used only if Tomcat has marked the request as coming from a trusted proxy. Tomcat itself handles the
 * other {@code X-Forwarded-*} headers.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class ProxyPrefix extends OncePerRequestFilter {

    private static final Pattern PATH = Pattern.compile("(/[\\w~-][\\w.~-]*){1,10}");

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader("X-Forwarded-Prefix");
        String prefix = header == null ? "" : StringUtils.trimTrailingCharacter(header, '/');
        boolean trusted = request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) != null;
        boolean usesPrefix = trusted && PATH.matcher(prefix).matches();
        chain.doFilter(usesPrefix ? new PrefixedRequest(request, prefix) : request, response);
    }

    @Override
    protected boolean shouldNotFilterErrorDispatch() {
        return false;
    }

    private static final class PrefixedRequest extends HttpServletRequestWrapper {
        private final String prefix;

        PrefixedRequest(HttpServletRequest request, String prefix) {
            super(request);
            this.prefix = prefix;
        }

        @Override
        public String getContextPath() {
            return prefix + super.getContextPath();
        }

        @Override
        public String getRequestURI() {
            return prefix + super.getRequestURI();
        }
    }
}
