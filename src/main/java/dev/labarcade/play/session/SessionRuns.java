package dev.labarcade.play.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A player's last few runs, as their HTTP session holds them. They are copies of what is committed. */
public final class SessionRuns {

    /** The name of the session's attribute. */
    public static final String ATTRIBUTE = "runs";

    public static final int MAX_RUNS = 4;

    private final Map<String, SessionRun> oldestFirst = new LinkedHashMap<>();

    /** The copy of a run, if it is at this turn. */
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
