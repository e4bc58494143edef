package dev.labarcade.system.limits;

import dev.labarcade.system.Settings;
import org.springframework.stereotype.Component;

/** Makes the limits. Switching them off lifts the budgets, and lets one client fill a concurrency limit. */
@Component
public class LimitFactory {

    /** How many busy threads one kind of work may have, so that the other cores are left to the moves. */
    public static final int HALF_THE_CORES = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private static final int HEAVY_WORK_CAPACITY = 300;
    private static final long UNLIMITED = Integer.MAX_VALUE;

    private final boolean enabled;
    private final ConcurrencyLimit heavyWork;

    public LimitFactory(Settings settings) {
        this.enabled = settings.limitsEnabled();
        this.heavyWork =
                new ConcurrencyLimit("long replays and checks", HALF_THE_CORES, HEAVY_WORK_CAPACITY, maxPerClient(HEAVY_WORK_CAPACITY));
    }

    /** A budget whose refusal says "Too many", then {@code subject}. */
    public RateLimit budget(String subject, long burst, long perMinute) {
        return enabled ? new RateLimit(subject, burst, perMinute) : new RateLimit(subject, UNLIMITED, UNLIMITED);
    }

    /** For work that keeps a core busy. It leaves half of the cores to the moves, and must never wait for a client. */
    public ConcurrencyLimit heavyWork() {
        return heavyWork;
    }

    /** For requests that hold much memory for as long as a slow client takes. */
    public ConcurrencyLimit atOnce(String subject, int count) {
        return new ConcurrencyLimit(subject, count, count, maxPerClient(count));
    }

    /** Lets {@code atOnce} requests run and makes others wait, until {@code capacity} are running or waiting. */
    public ConcurrencyLimit queued(String subject, int atOnce, int capacity) {
        return new ConcurrencyLimit(subject, atOnce, capacity, maxPerClient(capacity));
    }

    private int maxPerClient(int capacity) {
        return enabled ? capacity / 2 : capacity;
    }
}
