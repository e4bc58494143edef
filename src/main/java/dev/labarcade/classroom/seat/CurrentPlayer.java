package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Describes what a browser has now, so that a page can warn that joining a class or using a return code would leave it
 * behind.
 *
 * @param alias the alias of the browser's seat, or null if it has no seat
 */
public record CurrentPlayer(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
