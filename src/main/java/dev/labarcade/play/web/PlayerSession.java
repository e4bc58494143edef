package dev.labarcade.play.web;

import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRunCache;
import dev.labarcade.system.web.ControllerArgumentProvider;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.util.WebUtils;

/**
 * Gives controllers access to the game runs that are cached in the HTTP session. The session may end at any time
 * without losing a run, because the next request rebuilds the run from its stored moves.
 */
public final class PlayerSession {

    private final HttpServletRequest request;

    private PlayerSession(HttpServletRequest request) {
        this.request = request;
    }

    @Configuration(proxyBeanMethods = false)
    static class AsArgument {

        @Bean
        ControllerArgumentProvider<PlayerSession> playerSession() {
            return ControllerArgumentProvider.of(PlayerSession.class, PlayerSession::new);
        }
    }

    /** Returns the runs that the session holds. This method never creates a session. */
    SessionRunCache runs() {
        try {
            return WebUtils.getSessionAttribute(request, SessionRunCache.ATTRIBUTE) instanceof SessionRunCache runs
                    ? runs
                    : new SessionRunCache();
        } catch (IllegalStateException endedMeanwhile) {
            return new SessionRunCache();
        }
    }

    void keep(SessionRun run) {
        SessionRunCache runs = runs();
        runs.put(run);
        try {
            request.getSession().setAttribute(SessionRunCache.ATTRIBUTE, runs);
        } catch (IllegalStateException endedMeanwhile) {
            // The session has just ended, so the run is not cached. The next request rebuilds the run from its stored
            // moves.
        }
    }

    public void end() {
        HttpSession session = request.getSession(false);
        if (session != null) {
            HttpUtils.end(session);
        }
    }
}
