package dev.labarcade.checker.run;

import java.time.Duration;

/**
 * Times one phase of a check, so that the phase can be abandoned if it takes too long. Examples of phases are running
 * extra test cases and shortening a failing input.
 */
record PhaseDeadline(long startNanos) {
    private static final Duration LIMIT = Duration.ofSeconds(18);

    static PhaseDeadline start() {
        return new PhaseDeadline(System.nanoTime());
    }

    boolean isExpired() {
        return nanosUntil(LIMIT) <= 0;
    }

    /** Returns the nanoseconds left until the timer reaches {@code elapsed}, or a negative number if it already has. */
    long nanosUntil(Duration elapsed) {
        return startNanos + elapsed.toNanos() - System.nanoTime();
    }
}
