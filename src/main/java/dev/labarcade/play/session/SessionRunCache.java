package dev.labarcade.play.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Holds copies of a player's last few runs in the HTTP session. Each copy has only moves that are already committed to
 * the database.
 */
public final class SessionRunCache {

    public static final String ATTRIBUTE = "runs";

    public static final int MAX_RUNS = 4;

    private final Map<String, SessionRun> oldestFirst = new LinkedHashMap<>();

    /**
     * Looks up a cached run, which is one play of a game. Returns empty if the run is not in the cache, or if the
     * cached copy is at a different turn from the one that the caller expects.
     */
    public synchronized Optional<SessionRun> find(String runId, int turn) {
        return Optional.ofNullable(oldestFirst.get(runId)).filter(run -> run.turn() == turn);
    }

    public synchronized void put(SessionRun run) {
        oldestFirst.remove(run.id());
        oldestFirst.put(run.id(), run.withRecentDialogue());
        if (oldestFirst.size() > MAX_RUNS) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
    }
}
