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

/**
 * Rebuilds stored runs by replaying their logs. Replaying is the only expensive work that a player can request, so it
 * is rate-limited.
 */
@Component
public class Replayer {

    /**
     * A log with at most this many entries replays as fast as a page renders, so it does not queue behind long logs.
     */
    private static final int MAX_SHORT_LOG_ENTRIES = 300;

    private static final int ENTRIES_PER_RATE_UNIT = 100;

    private final RunLogs runLogs;
    private final Players players;
    private final ConcurrencyLimit heavyWork;
    private final RateLimit rateLimit;

    Replayer(RunLogs runLogs, Players players, LimitFactory limits) {
        this.runLogs = runLogs;
        this.players = players;
        this.heavyWork = limits.heavyWork();
        this.rateLimit = limits.rateLimit("replays for one player", 60_000, 60_000);
    }

    /** Reads a run's log and returns the result of applying {@code action} to the log, within the limits on replays. */
    public <T> T read(Device device, StoredRun storedRun, Function<RunLog, T> action) {
        return replay(device, storedRun.turn(), () -> action.apply(runLogs.read(storedRun)));
    }

    /** Runs {@code work}, which replays the given number of log entries, within the limits on replays. */
    public <T> T replay(Device device, int entries, Supplier<T> work) {
        // A visitor with no stored player is limited by network address. Otherwise the visitor could reset the limit by
        // deleting the cookie.
        String client = players.find(device).isPresent() ? device.hash() : device.address();
        rateLimit.take(client, 1 + entries / ENTRIES_PER_RATE_UNIT);
        return entries <= MAX_SHORT_LOG_ENTRIES ? work.get() : heavyWork.get(client, work);
    }

    /** Returns the session's copy of the run if that copy is up to date. Otherwise rebuilds the run from its log. */
    public SessionRun open(Device device, StoredRun storedRun, SessionRuns session) {
        return session.find(storedRun.id(), storedRun.turn())
                .orElseGet(() -> read(device, storedRun, log -> log.restore(storedRun.id())));
    }
}
