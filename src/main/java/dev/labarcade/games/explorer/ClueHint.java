package dev.labarcade.games.explorer;

import dev.labarcade.engine.Hint;
import java.util.List;

/** Says where the distances leave room for the nearest treasure, and which way is the best bet. */
record ClueHint(Clues clues) implements Hint {

    @Override
    public String text() {
        List<Position> fitting = clues.fitting();
        Direction way = clues.likeliestWay();
        if (fitting.size() == 1) {
            return "Only " + fitting.get(0).text() + " fits the distances so far. Go " + way.word() + ".";
        }
        return "The distances so far leave " + fitting.size() + " places for the nearest treasure. A step " + way.word()
                + " comes nearer to " + clues.nearerBy(way)
                + " of them, and rules those out if the distance does not fall. Go " + way.word() + ".";
    }
}
