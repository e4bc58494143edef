package dev.labarcade.games.explorer;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import java.util.List;
import java.util.Optional;

/**
 * The hint for a game with randomly placed treasures. The hint uses the distances that the game has reported to say
 * where a treasure could be and which way to walk.
 */
record RandomWorldHint(DistanceDeductions clues) implements Hint {

    @Override
    public Optional<Command> command() {
        return Optional.of(new Command(clues.likeliestWay().word().substring(0, 1)));
    }

    @Override
    public String text() {
        List<Position> candidates = clues.candidates();
        Direction way = clues.likeliestWay();
        if (candidates.size() == 1) {
            return "The distances so far put a treasure at " + candidates.get(0).text() + ". Go " + way.word() + ".";
        }
        return "The distances so far put a treasure in one of " + candidates.size() + " places, and "
                + clues.nearerBy(way) + " of them lie to the " + way.word() + ". Go " + way.word() + ".";
    }
}
