package dev.labarcade.system.limits;

import dev.labarcade.system.Settings;
import org.springframework.stereotype.Component;

/**
 * Creates rate limits and concurrency limits. The settings can switch limits off, and rate limits then allow
 * everything. Concurrency limits still cap the total number of requests, but no longer cap each client's share.
 */
@Component
public class LimitFactory {

    /** The number of threads that one kind of CPU-heavy work may use. The other cores stay free for players' moves. */
    public static final int HALF_THE_CORES = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private static final int HEAVY_WORK_CAPACITY = 300;
    private static final long UNLIMITED = Integer.MAX_VALUE;

    private final boolean enabled;
    private final ConcurrencyLimit heavyWork;

    public LimitFactory(Settings settings) {
        this.enabled = settings.limitsEnabled();
        this.heavyWork = new ConcurrencyLimit(
                "long replays and checks", HALF_THE_CORES, HEAVY_WORK_CAPACITY, maxPerClient(HEAVY_WORK_CAPACITY));
    }

    /**
     * Creates a rate limit.
     *
     * @param subject what is being counted, as a plural noun that completes the error message "Too many ..."
     * @param burst how much a client may use at once
     * @param perMinute how much of a client's allowance is restored each minute
     */
    public RateLimit rateLimit(String subject, long burst, long perMinute) {
        return enabled ? new RateLimit(subject, burst, perMinute) : new RateLimit(subject, UNLIMITED, UNLIMITED);
    }

    /**
     * Returns the concurrency limit that all CPU-heavy work shares. The limit keeps half of the cores free for players'
     * moves. Do not read from or write to a client while running under this limit, because a slow client would occupy
     * one of the very few slots.
     */
    public ConcurrencyLimit heavyWork() {
        return heavyWork;
    }

    /**
     * Creates a limit that lets {@code count} requests run at once and refuses any more, without a queue. Use it for
     * large uploads and downloads, where a slow client can tie up a lot of memory for a long time.
     */
    public ConcurrencyLimit atOnce(String subject, int count) {
        return new ConcurrencyLimit(subject, count, count, maxPerClient(count));
    }

    /**
     * Creates a limit that lets {@code atOnce} requests run and makes further requests wait. A request is refused when
     * {@code capacity} requests are already running or waiting.
     */
    public ConcurrencyLimit queued(String subject, int atOnce, int capacity) {
        return new ConcurrencyLimit(subject, atOnce, capacity, maxPerClient(capacity));
    }

    private int maxPerClient(int capacity) {
        return enabled ? capacity / 2 : capacity;
    }
}
