package dev.labarcade.play.log;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRuns;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Reads stored runs back. That is the one costly thing that a player can ask for, so it has a budget. */
@Component
public class Replayer {

    /** A log up to this long takes no longer than a page does, and need not wait behind longer ones. */
    private static final int SHORT = 300;

    private static final int ENTRIES_A_UNIT = 100;

    private final RunLogs logs;
    private final Players players;
    private final ConcurrencyLimit heavyWork;
    private final RateLimit budget;

    Replayer(RunLogs logs, Players players, LimitFactory limits) {
        this.logs = logs;
        this.players = players;
        this.heavyWork = limits.heavyWork();
        this.budget = limits.budget("replays for one player", 60_000, 60_000);
    }

    /** Reads a run's log, and makes something of it. */
    public <T> T read(Device device, StoredRun storedRun, Function<RunLog, T> use) {
        return replay(device, storedRun.turn(), () -> use.apply(logs.read(storedRun)));
    }

    /** Does work that plays this many entries. */
    public <T> T replay(Device device, int entries, Supplier<T> work) {
        // Those who have stored nothing share their address's budget, or dropping a cookie would renew it.
        String client = players.find(device).isPresent() ? device.hash() : device.address();
        budget.take(client, 1 + entries / ENTRIES_A_UNIT);
        return entries <= SHORT ? work.get() : heavyWork.get(client, work);
    }

    /** The session's copy if it is at the head, or else the run rebuilt from its log. */
    public SessionRun open(Device device, StoredRun storedRun, SessionRuns session) {
        return session.find(storedRun.id(), storedRun.turn())
                .orElseGet(() -> read(device, storedRun, log -> log.restore(storedRun.id())));
    }
}
