package dev.labarcade.play;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A player's last few runs, by id, as an attribute of their HTTP session. They are copies of what is committed. */
final class SessionRuns {

    static final String ATTRIBUTE = "runs";
    static final int MAX_RUNS = 4;

    private final Map<String, LiveRun> oldestFirst = new LinkedHashMap<>();

    /** The session's copy of a run, if it is at this turn. Makes no session. */
    static Optional<LiveRun> find(HttpServletRequest request, String runId, int turn) {
        try {
            HttpSession session = request.getSession(false);
            return session != null && session.getAttribute(ATTRIBUTE) instanceof SessionRuns runs
                    ? runs.get(runId).filter(run -> run.turn() == turn)
                    : Optional.empty();
        } catch (IllegalStateException endedMeanwhile) {
            return Optional.empty();
        }
    }

    static void keep(HttpServletRequest request, LiveRun run) {
        try {
            HttpSession session = request.getSession();
            if (session.getAttribute(ATTRIBUTE) instanceof SessionRuns runs) {
                runs.put(run);
            } else {
                SessionRuns runs = new SessionRuns();
                runs.put(run);
                session.setAttribute(ATTRIBUTE, runs);
            }
        } catch (IllegalStateException endedMeanwhile) {
            // That costs the next move a replay, and nothing more.
        }
    }

    synchronized Optional<LiveRun> get(String runId) {
        return Optional.ofNullable(oldestFirst.get(runId));
    }

    private synchronized void put(LiveRun run) {
        oldestFirst.remove(run.id());
        oldestFirst.put(run.id(), run.withRecentDialogue());
        if (oldestFirst.size() > MAX_RUNS) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
    }
}
