package dev.labarcade.system.web;

import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Bounds the memory that sessions take, by ending the oldest when there are too many. A session is only a copy of what
 * is stored, so its player notices nothing.
 */
@Component
class SessionLimit implements HttpSessionListener {

    /** Half as much again as the fullest session holds, with four fields of 26x26 dug up. */
    private static final long HEAP_BYTES_A_SESSION = 96 * 1024;

    private final Map<String, HttpSession> oldestFirst = new LinkedHashMap<>();
    private final long maxSessions;

    SessionLimit() {
        this(Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_SESSION);
    }

    SessionLimit(long maxSessions) {
        this.maxSessions = maxSessions;
    }

    @Override
    public void sessionCreated(HttpSessionEvent event) {
        admit(event.getSession()).ifPresent(HttpSupport::end);
    }

    @Override
    public synchronized void sessionDestroyed(HttpSessionEvent event) {
        oldestFirst.remove(event.getSession().getId());
    }

    /** Returns the session that has to make room, if any. */
    private synchronized Optional<HttpSession> admit(HttpSession session) {
        oldestFirst.put(session.getId(), session);
        return oldestFirst.size() > maxSessions
                ? Optional.ofNullable(
                        oldestFirst.remove(oldestFirst.keySet().iterator().next()))
                : Optional.empty();
    }
}
