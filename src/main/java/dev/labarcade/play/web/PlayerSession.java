package dev.labarcade.play.web;

import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRuns;
import dev.labarcade.system.web.ControllerArgument;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.util.WebUtils;

/** A controller's way to the HTTP session. The session may end at any time, which costs a replay and nothing more. */
public final class PlayerSession {

    private final HttpServletRequest request;

    private PlayerSession(HttpServletRequest request) {
        this.request = request;
    }

    @Configuration(proxyBeanMethods = false)
    static class AsArgument {

        @Bean
        ControllerArgument<PlayerSession> playerSession() {
            return ControllerArgument.of(PlayerSession.class, PlayerSession::new);
        }
    }

    /** The runs that the session holds. Asking makes no session. */
    SessionRuns runs() {
        try {
            return WebUtils.getSessionAttribute(request, SessionRuns.ATTRIBUTE) instanceof SessionRuns runs
                    ? runs
                    : new SessionRuns();
        } catch (IllegalStateException endedMeanwhile) {
            return new SessionRuns();
        }
    }

    void keep(SessionRun run) {
        SessionRuns runs = runs();
        runs.put(run);
        try {
            request.getSession().setAttribute(SessionRuns.ATTRIBUTE, runs);
        } catch (IllegalStateException endedMeanwhile) {
            // The next move rebuilds the run from its log.
        }
    }

    public void end() {
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSupport::end);
    }
}
