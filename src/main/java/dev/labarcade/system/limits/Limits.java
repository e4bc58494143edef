package dev.labarcade.system.limits;

import dev.labarcade.system.Settings;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Makes budgets and gates, which let everything through if the limits are switched off. */
@Component
public class Limits {

    private static final int MAX_WAITING = 300;

    private final boolean enabled;

    /** Shared by all gates: each request that waits holds one of the server's threads. */
    private final Semaphore waitingRoom = new Semaphore(MAX_WAITING);

    public Limits(Settings settings) {
        this.enabled = settings.limitsEnabled();
    }

    /**
     * A budget for each key, which refills steadily.
     *
     * @param what names the limit after "Too many"
     * @param burst how much can be used at once
     */
    public Budget budget(String what, long burst, long perMinute) {
        return new Budget(enabled, what, burst, perMinute);
    }

    /** A gate for work that may be heavy, with a budget of {@link WorkGate.Meter units} for each key. */
    public WorkGate gate(String what, long unitsPerMinute) {
        return new WorkGate(enabled, budget(what, unitsPerMinute, unitsPerMinute), waitingRoom);
    }

    /** These guard the heap, so switching the limits off only lets one address have them all. */
    public Places places(String what, int count) {
        return new Places(what, count, enabled ? count / 2 : count);
    }
}
