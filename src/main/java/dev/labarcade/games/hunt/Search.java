package dev.labarcade.games.hunt;

import org.jspecify.annotations.Nullable;

/**
 * The state of the hunt.
 *
 * @param field absent until its size is known
 */
record Search(Rules rules, @Nullable Field field, boolean quit) {

    /** The options that hold for the whole game. */
    record Rules(int treasures, boolean allowsRepeats, boolean marksDistance) {}

    Search with(Field next) {
        return new Search(rules, next, quit);
    }

    Search givenUp() {
        return new Search(rules, field, true);
    }

    boolean isWon() {
        return field != null && field.buried().isEmpty();
    }
}
