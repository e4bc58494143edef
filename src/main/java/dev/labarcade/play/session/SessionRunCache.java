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

    /** Returns the session's copy of a run, or empty if there is no copy or the copy is not at the given turn. */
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
