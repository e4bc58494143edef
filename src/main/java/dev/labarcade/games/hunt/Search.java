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

    /** The same search with the field as it is now. */
    Search with(Field next) {
        return new Search(rules, next, quit);
    }

    /** The search after the player has quit. */
    Search givenUp() {
        return new Search(rules, field, true);
    }

    /** Whether every treasure has been found. */
    boolean isWon() {
        return field != null && field.buried().isEmpty();
    }
}
