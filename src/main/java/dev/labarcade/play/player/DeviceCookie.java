package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import dev.labarcade.system.security.CsrfCookie;
import dev.labarcade.system.web.ApiRoute;
import dev.labarcade.system.web.ControllerArgument;
import dev.labarcade.system.web.Cookies;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives each browser its cookie, and each controller its {@link Device}. */
@Component
public class DeviceCookie implements HandlerInterceptor, WebMvcConfigurer {

    private static final String NAME = "arcade_player";
    private static final String ATTRIBUTE = Device.class.getName();
    private static final String MARK = "arcade_left";

    private final Players players;
    private final CsrfCookie csrfCookie;
    private final List<ApiRoute> scriptRoutes;

    DeviceCookie(Players players, CsrfCookie csrfCookie, List<ApiRoute> scriptRoutes) {
        this.players = players;
        this.csrfCookie = csrfCookie;
        this.scriptRoutes = scriptRoutes;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(ControllerArgument.of(Device.class, DeviceCookie::of));
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // An error page can be reached by another site's POST, which brings no cookies and must not replace them.
        if (!(handler instanceof HandlerMethod)
                || request.getDispatcherType() != DispatcherType.REQUEST
                || ApiRoute.anyMatches(scriptRoutes, request)) {
            return true;
        }
        List<String> sent = Cookies.tokens(request, NAME);
        List<String> marks = Cookies.tokens(request, MARK);
        Device device = choose(sent, marks, request);
        boolean opensPage = request.getMethod().equals("GET") && !HttpSupport.isHtmx(request);
        if (opensPage || sent.isEmpty()) {
            Cookies.set(request, response, NAME, device.cookie(), Cookies.LONG_LIVED);
            csrfCookie.renew(request, response);
        }
        if (opensPage && marks.size() == 1) {
            Cookies.set(request, response, MARK, device.mark(), Cookies.LONG_LIVED);
        }
        request.setAttribute(ATTRIBUTE, device);
        return true;
    }

    /** The browser that made a request to a controller. */
    public static Device of(HttpServletRequest request) {
        return (Device) Objects.requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** Chooses the cookie that stands for a player, if there are several. A single cookie needs no look in the database. */
    private Device choose(List<String> cookies, List<String> marks, HttpServletRequest request) {
        String address = HttpSupport.addressOf(request);
        List<String> seenAnswers = SeenAnswers.hashesIn(request);
        for (String cookie : cookies) {
            Device device = Device.of(cookie, marks, address, seenAnswers);
            if (cookies.size() == 1 || players.find(device).isPresent()) {
                return device;
            }
        }
        return Device.of(cookies.isEmpty() ? Tokens.fresh() : cookies.get(0), marks, address, seenAnswers);
    }

    /** Makes this browser a stranger again, but for the mark by which it is refused what was left behind. */
    public void replace(Device device, HttpServletRequest request, HttpServletResponse response) {
        Cookies.set(request, response, NAME, Tokens.fresh(), Cookies.LONG_LIVED);
        Cookies.set(request, response, MARK, device.mark(), Cookies.LONG_LIVED);
    }
}
