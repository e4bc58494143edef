package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Describes the player who is using a browser: which class they are in, if any, and whether they have saved games.
 * Joining a class, or signing back in to one, is like logging in to another account: the browser loses access to the
 * current player's class and games. Pages use this record to warn about that first.
 *
 * @param alias the player's alias in their class, or null if they are not in a class
 */
public record CurrentPlayerStatus(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
