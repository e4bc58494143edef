package dev.labarcade.classroom.seat;

import dev.labarcade.system.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * What a student sees of their class. The teacher's label for them is not part of it.
 *
 * @param viewer whose page this is
 * @param activity absent while there is none
 */
public record SeatPanel(
        String viewer,
        String codeVersion,
        String alias,
        String className,
        boolean handIsUp,
        @Nullable Task activity) {

    /**
     * The activity, for this student.
     *
     * @param label what to do, with the options that were set
     * @param command the checker's, with their own link; absent if the game is to be played
     */
    public record Task(
            String label,
            String path,
            String instructions,
            @Nullable String command) {}

    /** Changes whenever the panel does, so that a page can ask whether it is up to date. */
    public String version() {
        return Tokens.hash(toString());
    }
}
