package dev.labarcade.play.log;

import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRunCache;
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
     * The most entries that a log can have and still be replayed immediately, without waiting in the server's queue for
     * slow tasks. Replaying a log of this size takes about as long as rendering a page.
     */
    private static final int MAX_SHORT_LOG_ENTRIES = 300;

    private static final int ENTRIES_PER_RATE_UNIT = 100;

    private final RunLogRepository runLogs;
    private final PlayerRepository players;
    private final ConcurrencyLimit heavyWork;
    private final RateLimit rateLimit;

    Replayer(RunLogRepository runLogs, PlayerRepository players, LimitFactory limits) {
        this.runLogs = runLogs;
        this.players = players;
        this.heavyWork = limits.heavyWork();
        this.rateLimit = limits.rateLimit("replays for one player", 60_000, 60_000);
    }

    /** Reads a run's log and applies {@code action} to it. The call counts against the rate limit for replays. */
    public <T> T read(Device device, StoredRun storedRun, Function<RunLog, T> action) {
        return replay(device, storedRun.turn(), () -> action.apply(runLogs.read(storedRun)));
    }

    /**
     * Runs {@code work} under the rate limit for replays. A long replay first waits in the server's queue for slow
     * tasks.
     *
     * @param entries roughly how many log entries the work replays. More entries use up more of the rate limit.
     */
    public <T> T replay(Device device, int entries, Supplier<T> work) {
        // A visitor who has no player record in the database is rate-limited by network address, not by cookie.
        // Otherwise the visitor could reset the limit by deleting the cookie.
        String client = players.find(device).isPresent() ? device.hash() : device.address();
        rateLimit.take(client, 1 + entries / ENTRIES_PER_RATE_UNIT);
        return entries <= MAX_SHORT_LOG_ENTRIES ? work.get() : heavyWork.get(client, work);
    }

    /** Returns the session's copy of the run if that copy is up to date. Otherwise rebuilds the run from its log. */
    public SessionRun open(Device device, StoredRun storedRun, SessionRunCache session) {
        return session.find(storedRun.id(), storedRun.turn())
                .orElseGet(() -> read(device, storedRun, log -> log.restore(storedRun.id())));
    }
}
