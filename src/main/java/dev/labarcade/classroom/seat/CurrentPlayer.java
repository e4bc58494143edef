package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Says whether a browser currently has a seat in a class or saved runs. Joining a class or using a return code switches
 * the browser to another player. The pages for those two actions use this record to warn that the current seat or runs
 * would be left behind.
 *
 * @param alias the alias of the browser's seat, or null if it has no seat
 */
public record CurrentPlayer(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
