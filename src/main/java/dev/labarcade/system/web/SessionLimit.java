package dev.labarcade.system.web;

import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Limits the memory that HTTP sessions use, by invalidating the oldest session when there are too many. The player
 * notices nothing, because a session only caches data that is in the database.
 */
@Component
class SessionLimit implements HttpSessionListener {

    /**
     * The heap memory to budget for each HTTP session: 1.5 times the size of the largest possible session. The largest
     * session caches four treasure hunt games, each on a 26x26 board with every cell dug.
     */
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
            HttpUtils.end(evicted);
        }
    }

    @Override
    public synchronized void sessionDestroyed(HttpSessionEvent event) {
        oldestFirst.remove(event.getSession().getId());
    }
}
