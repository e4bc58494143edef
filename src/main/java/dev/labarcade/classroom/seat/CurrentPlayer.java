package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Describes the player who is using a browser: their seat in a class, if any, and whether they have saved runs. Joining
 * a class or entering a return code switches the browser to another player. Before the switch, the page uses this
 * record to warn that the browser will lose access to the seat or the runs.
 *
 * @param alias the alias of the browser's seat, or null if it has no seat
 */
public record CurrentPlayer(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
