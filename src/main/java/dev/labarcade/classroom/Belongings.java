package dev.labarcade.classroom;

import org.jspecify.annotations.Nullable;

/**
 * What a browser has that joining or returning would leave behind.
 *
 * @param alias its seat's, if it has one
 */
public record Belongings(@Nullable String alias, @Nullable String className, boolean hasRuns) {

    public boolean any() {
        return alias != null || hasRuns;
    }
}
