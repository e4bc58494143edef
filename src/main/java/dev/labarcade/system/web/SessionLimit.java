package dev.labarcade.system.web;

import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Bounds the memory that sessions take, by ending the oldest when there are too many. A session is only a copy of what
 * is stored, so its player notices nothing.
 */
@Component
class SessionLimit implements HttpSessionListener {

    /** Half as much again as the fullest session holds, with four fields of 26x26 dug up. */
    private static final long HEAP_BYTES_PER_SESSION = 96 * 1024;

    private final Map<String, HttpSession> oldestFirst = new LinkedHashMap<>();
    private final long maxSessions;

    SessionLimit() {
        this(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_SESSION);
    }

    SessionLimit(long maxSessions) {
        this.maxSessions = maxSessions;
    }

    @Override
    public void sessionCreated(HttpSessionEvent event) {
        HttpSession evicted = null;
        synchronized (this) {
            oldestFirst.put(event.getSession().getId(), event.getSession());
            if (oldestFirst.size() > maxSessions) {
                String oldestId = oldestFirst.keySet().iterator().next();
                evicted = oldestFirst.remove(oldestId);
            }
        }
        if (evicted != null) {
            HttpSupport.end(evicted);
        }
    }

    @Override
    public synchronized void sessionDestroyed(HttpSessionEvent event) {
        oldestFirst.remove(event.getSession().getId());
    }
}
