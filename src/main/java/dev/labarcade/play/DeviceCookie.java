package dev.labarcade.play;

import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Cookies;
import dev.labarcade.system.web.CsrfCookie;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.ScriptRoute;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives each browser its cookie, and each controller the request attribute {@code device}. */
@Component
public class DeviceCookie implements HandlerInterceptor, WebMvcConfigurer {

    private static final String NAME = "arcade_player";

    private final CsrfCookie csrfCookie;
    private final List<ScriptRoute> scriptRoutes;

    DeviceCookie(CsrfCookie csrfCookie, List<ScriptRoute> scriptRoutes) {
        this.csrfCookie = csrfCookie;
        this.scriptRoutes = scriptRoutes;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // An error page can be reached by another site's POST, which brings no cookies and must not replace them.
        if (!(handler instanceof HandlerMethod)
                || request.getDispatcherType() != DispatcherType.REQUEST
                || ScriptRoute.anyMatches(scriptRoutes, request)) {
            return true;
        }
        Optional<String> sent = Cookies.token(request, NAME);
        String cookie = sent.orElseGet(Tokens::fresh);
        boolean opensPage = request.getMethod().equals("GET") && !Http.isHtmx(request);
        if (opensPage || sent.isEmpty()) {
            Cookies.set(request, response, NAME, cookie, Cookies.LONG_LIVED);
            csrfCookie.renew(request, response);
        }
        request.setAttribute("device", Device.of(cookie));
        return true;
    }

    /** Makes this browser a stranger again. */
    public void replace(HttpServletRequest request, HttpServletResponse response) {
        Cookies.set(request, response, NAME, Tokens.fresh(), Cookies.LONG_LIVED);
    }
}
