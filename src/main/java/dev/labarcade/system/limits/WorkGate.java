package dev.labarcade.system.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.labarcade.system.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets each player or address do a few heavy things at a time, and charges for the work that they took. */
public final class WorkGate {

    private static final int AT_A_TIME = 4;
    private static final long WAIT_SECONDS = 5;

    private final boolean enabled;
    private final Budget budget;
    private final Semaphore waitingRoom;

    /** Weak, so that a key's entry lasts just as long as a request is using it. */
    private final LoadingCache<String, Semaphore> slots =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build(key -> new Semaphore(AT_A_TIME, true));

    WorkGate(boolean enabled, Budget budget, Semaphore waitingRoom) {
        this.enabled = enabled;
        this.budget = budget;
        this.waitingRoom = waitingRoom;
    }

    /** Waits briefly for the key's turn, or refuses. Close the meter when the work is done. */
    public Meter enter(String key) {
        if (!enabled) {
            return new Meter(key, new Semaphore(0));
        }
        Semaphore slot = slots.get(key);
        if (!slot.tryAcquire() && !waitFor(slot)) {
            throw budget.refusal(0);
        }
        try {
            budget.take(key, 1);
        } catch (Refusal spent) {
            slot.release();
            throw spent;
        }
        return new Meter(key, slot);
    }

    private boolean waitFor(Semaphore slot) {
        if (!waitingRoom.tryAcquire()) {
            return false;
        }
        try {
            return slot.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            waitingRoom.release();
        }
    }

    /** Counts the work of one request. A unit is the request itself, 100 log entries, or 4,000 characters. */
    public final class Meter implements AutoCloseable {

        private static final int ENTRIES_A_UNIT = 100;
        private static final int CHARACTERS_A_UNIT = 4_000;

        private final String key;
        private final Semaphore slot;
        private long entries;
        private long characters;

        private Meter(String key, Semaphore slot) {
            this.key = key;
            this.slot = slot;
        }

        public void countEntries(long count) {
            entries += count;
        }

        public void countCharacters(long count) {
            characters += count;
        }

        /** Charges at once, for work that goes on after the meter has given its turn back. */
        public void chargeCharacters(int count) {
            budget.charge(key, count / CHARACTERS_A_UNIT);
        }

        @Override
        public void close() {
            budget.charge(key, entries / ENTRIES_A_UNIT + characters / CHARACTERS_A_UNIT);
            slot.release();
        }
    }
}
