package dev.labarcade.checker.run;

import java.time.Duration;

/**
 * Times one phase of a check that can be abandoned when it takes too long: running extra cases, improving the findings,
 * or finding the highest stage.
 */
record PhaseTimer(long startNanos) {
    private static final Duration LIMIT = Duration.ofSeconds(18);

    static PhaseTimer start() {
        return new PhaseTimer(System.nanoTime());
    }

    boolean isExpired() {
        return nanosUntil(LIMIT) <= 0;
    }

    /**
     * Returns the nanoseconds left until the phase has lasted for the given time. The result is negative after that.
     */
    long nanosUntil(Duration elapsed) {
        return startNanos + elapsed.toNanos() - System.nanoTime();
    }
}
