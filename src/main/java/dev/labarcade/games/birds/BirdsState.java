package dev.labarcade.games.birds;

/**
 * The state of a game of Birds in a Tree. In this game, the player watches birds come and go, and can call a cat to
 * scare them away.
 *
 * @param time the number of minutes since the player last called the cat, as printed by the game
 * @param catWasHere the value of {@code catIsHere} in the previous minute
 */
public record BirdsState(Stage stage, Tree tree, int time, boolean catIsHere, boolean catWasHere, boolean over) {

    BirdsState with(Tree next) {
        return new BirdsState(stage, next, time, catIsHere, catWasHere, over);
    }

    /** Returns the state one minute later (steps 9 and 10 of the assignment). */
    BirdsState aMinuteLater(boolean catCalled) {
        // In the last stages of the assignment, the player can call the cat. It is then present for the next minute
        // only. In earlier stages, the cat is either always present or always absent.
        boolean cat = stage.takesCatCommand() ? catCalled : catIsHere;
        return new BirdsState(stage, tree, catCalled ? 0 : time + 1, cat, catIsHere, over);
    }

    BirdsState ended() {
        return new BirdsState(stage, tree, time, catIsHere, catWasHere, true);
    }
}
