package dev.labarcade.classroom.seat;

import org.jspecify.annotations.Nullable;

/**
 * Who a browser stands for now. Joining or returning would leave their seat and their runs behind.
 *
 * @param alias its seat's, if it has one
 */
public record CurrentPlayer(
        @Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean hasSeatOrRuns() {
        return alias != null || hasRuns;
    }
}
