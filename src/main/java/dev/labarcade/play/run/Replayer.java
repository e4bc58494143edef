package dev.labarcade.play.run;

import dev.labarcade.system.limits.HeavyWork;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Reads stored runs back. That is the one costly thing that a player can ask for, so it is done at a gate. */
@Component
public class Replayer {

    /** A log up to this long takes no longer than a page does, and need not wait behind longer ones. */
    private static final int SHORT = 300;

    private final Logs logs;
    private final HeavyWork heavy;
    private final WorkGate gate;

    Replayer(Logs logs, HeavyWork heavy, Limits limits) {
        this.logs = logs;
        this.heavy = heavy;
        this.gate = limits.gate("replays for one player", 60_000);
    }

    /** Waits for this player's turn to replay. */
    public WorkGate.Meter admit(String who) {
        return gate.enter(who);
    }

    /** Reads a run's log, and makes something of it. */
    public <T> T read(Head head, WorkGate.Meter meter, Function<Log, T> use) {
        return replay(head.turn(), meter, () -> use.apply(logs.read(head)));
    }

    /** Does work that plays this many entries. */
    public <T> T replay(int entries, WorkGate.Meter meter, Supplier<T> work) {
        meter.countEntries(entries);
        return entries <= SHORT ? work.get() : heavy.run(work);
    }

    /** The session's copy if it is at the head, or else the run rebuilt from its log. */
    public SessionRun open(Head head, SessionRuns session, WorkGate.Meter meter) {
        return session.find(head.id(), head.turn()).orElseGet(() -> read(head, meter, log -> log.restore(head.id())));
    }
}
