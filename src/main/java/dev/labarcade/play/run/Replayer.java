package dev.labarcade.play.run;

import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import org.springframework.stereotype.Component;

/** Reads stored runs back. That is the one costly thing that a player can ask for, so it is done at a gate. */
@Component
public class Replayer {

    private final Logs logs;
    private final WorkGate gate;

    Replayer(Logs logs, Limits limits) {
        this.logs = logs;
        this.gate = limits.gate("replays for one player", 60_000);
    }

    /** Waits for this player's turn to replay. */
    public WorkGate.Meter admit(String who) {
        return gate.enter(who);
    }

    public Log read(Head head, WorkGate.Meter meter) {
        meter.countEntries(head.turn());
        return logs.read(head);
    }

    /** The session's copy if it is at the head, or else the run rebuilt from its log. */
    public SessionRun open(Head head, SessionRuns session, WorkGate.Meter meter) {
        return session.find(head.id(), head.turn())
                .orElseGet(() -> read(head, meter).restore(head.id()));
    }
}
