package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Describes the player who is using a browser: their place in a class, if any, and whether they have saved runs. A
 * browser switches to another player when its user joins a class or restores a place in a class. Before the switch, the
 * page uses this record to warn about what the browser will lose access to.
 *
 * @param alias the player's alias in their class, or null if they are not in a class
 */
public record CurrentPlayerStatus(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
