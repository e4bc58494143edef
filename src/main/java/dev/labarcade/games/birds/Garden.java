package dev.labarcade.games.birds;

/**
 * The state of the birds' game.
 *
 * @param time the minutes since the cat
 * @param catWasHere whether the cat was here a minute ago
 */
public record Garden(Stage stage, Tree tree, int time, boolean catIsHere, boolean catWasHere, boolean over) {

    Garden with(Tree next) {
        return new Garden(stage, next, time, catIsHere, catWasHere, over);
    }

    /** Steps 9 and 10. Before the stage that has step 10, the cat stays as it is. */
    Garden aMinuteLater(boolean catCalled) {
        boolean cat = stage.takesCatCommand() ? catCalled : catIsHere;
        return new Garden(stage, tree, catCalled ? 0 : time + 1, cat, catIsHere, over);
    }

    Garden ended() {
        return new Garden(stage, tree, time, catIsHere, catWasHere, true);
    }
}
