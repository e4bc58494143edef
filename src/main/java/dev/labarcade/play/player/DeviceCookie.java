package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import dev.labarcade.system.security.CsrfCookie;
import dev.labarcade.system.web.ApiPathPrefix;
import dev.labarcade.system.web.ControllerArgumentProvider;
import dev.labarcade.system.web.Cookies;
import dev.labarcade.system.web.HttpUtils;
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

/** Sets the cookie that identifies each browser, and supplies the {@link Device} argument of controller methods. */
@Component
public class DeviceCookie implements HandlerInterceptor, WebMvcConfigurer {

    private static final String PLAYER_COOKIE = "arcade_player";
    private static final String ATTRIBUTE = Device.class.getName();
    private static final String MARK_COOKIE = "arcade_left";

    private final PlayerRepository players;
    private final CsrfCookie csrfCookie;
    private final List<ApiPathPrefix> apiRoutes;

    DeviceCookie(PlayerRepository players, CsrfCookie csrfCookie, List<ApiPathPrefix> apiRoutes) {
        this.players = players;
        this.csrfCookie = csrfCookie;
        this.apiRoutes = apiRoutes;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(ControllerArgumentProvider.of(Device.class, DeviceCookie::of));
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // Error pages must not set cookies. A POST from another site arrives without cookies and may lead to an error
        // page. If that page set a new player cookie, it would overwrite the browser's real one.
        boolean isControllerRequest =
                handler instanceof HandlerMethod && request.getDispatcherType() == DispatcherType.REQUEST;
        if (!isControllerRequest || ApiPathPrefix.anyMatches(apiRoutes, request)) {
            return true;
        }
        List<String> sent = Cookies.tokens(request, PLAYER_COOKIE);
        List<String> marks = Cookies.tokens(request, MARK_COOKIE);
        Device device = choose(sent, marks, request);
        boolean opensPage = request.getMethod().equals("GET") && !HttpUtils.isHtmx(request);
        if (opensPage || sent.isEmpty()) {
            Cookies.set(request, response, PLAYER_COOKIE, device.cookie(), Cookies.LONG_LIVED);
            csrfCookie.renew(request, response);
        }
        if (opensPage && marks.size() == 1) {
            Cookies.set(request, response, MARK_COOKIE, device.mark(), Cookies.LONG_LIVED);
        }
        request.setAttribute(ATTRIBUTE, device);
        return true;
    }

    /** Returns the device that made the request. The request must have been routed to a controller. */
    public static Device of(HttpServletRequest request) {
        return (Device) Objects.requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /**
     * Returns the device that made the request. A browser can send several cookies with the same name. In that case, a
     * cookie that the database knows is preferred.
     */
    private Device choose(List<String> cookies, List<String> marks, HttpServletRequest request) {
        String address = HttpUtils.clientAddressOf(request);
        List<String> seenAnswers = SeenAnswersCookie.hashesIn(request);
        for (String cookie : cookies) {
            Device device = Device.of(cookie, marks, address, seenAnswers);
            if (cookies.size() == 1 || players.find(device).isPresent()) {
                return device;
            }
        }
        return Device.of(cookies.isEmpty() ? Tokens.fresh() : cookies.get(0), marks, address, seenAnswers);
    }

    /** Signs the user out by replacing the browser's identifying cookie with a new random value. */
    public void replace(Device device, HttpServletRequest request, HttpServletResponse response) {
        Cookies.set(request, response, PLAYER_COOKIE, Tokens.fresh(), Cookies.LONG_LIVED);
        // Keep the browser's permanent id, which survives signing out. The next user of a shared computer could find
        // the previous student's replays in the browser history. The server uses this id to refuse those requests.
        Cookies.set(request, response, MARK_COOKIE, device.mark(), Cookies.LONG_LIVED);
    }
}
