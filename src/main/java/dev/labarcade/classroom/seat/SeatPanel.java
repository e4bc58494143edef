package dev.labarcade.classroom.seat;

import dev.labarcade.system.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * What a student sees of their class. The teacher's label for them is not part of it.
 *
 * @param viewer whose page this is
 * @param activityTitle absent, like the path, while there is no activity
 */
public record SeatPanel(
        String viewer,
        String codeVersion,
        String alias,
        String className,
        boolean handIsUp,
        @Nullable String activityTitle,
        @Nullable String activityPath) {

    /** Changes whenever the panel does, so that a page can ask whether it is up to date. */
    public String version() {
        return Tokens.hash(toString());
    }
}
