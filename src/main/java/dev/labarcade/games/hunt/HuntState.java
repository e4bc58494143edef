package dev.labarcade.games.hunt;

import org.jspecify.annotations.Nullable;

/**
 * The state of a game of The Troll's Treasure.
 *
 * @param field the field, or null if its size has not been chosen yet
 */
record HuntState(Rules rules, @Nullable Field field, boolean quit) {

    /** The options that stay fixed for the whole game. */
    record Rules(int treasures, boolean allowsRepeats, boolean marksDistance) {}

    /** Returns a copy of this game state in which the field (the grid that the player digs in) is replaced. */
    HuntState with(Field next) {
        return new HuntState(rules, next, quit);
    }

    /** Returns a copy of this state in which the player has quit. */
    HuntState givenUp() {
        return new HuntState(rules, field, true);
    }

    /** Returns whether every treasure has been found. */
    boolean isWon() {
        return field != null && field.buried().isEmpty();
    }
}
