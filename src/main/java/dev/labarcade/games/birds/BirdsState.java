package dev.labarcade.games.birds;

/**
 * The state of a game of Birds in a Tree.
 *
 * @param time the number of minutes since the cat was last here
 * @param catWasHere whether the cat was here a minute ago
 */
public record BirdsState(Stage stage, Tree tree, int time, boolean catIsHere, boolean catWasHere, boolean over) {

    BirdsState with(Tree next) {
        return new BirdsState(stage, next, time, catIsHere, catWasHere, over);
    }

    /**
     * Returns the state one minute later (steps 9 and 10 of the assignment). Some stages of the assignment let the
     * player call the cat. In those stages, the cat is present only if it has just been called. In the other stages,
     * the cat neither comes nor leaves.
     */
    BirdsState aMinuteLater(boolean catCalled) {
        boolean cat = stage.takesCatCommand() ? catCalled : catIsHere;
        return new BirdsState(stage, tree, catCalled ? 0 : time + 1, cat, catIsHere, over);
    }

    BirdsState ended() {
        return new BirdsState(stage, tree, time, catIsHere, catWasHere, true);
    }
}
