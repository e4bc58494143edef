package dev.labarcade.games.explorer;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The state of the explorer's game.
 *
 * @param walked every place where the player has stood
 */
record Journey(Position position, Set<Position> walked, boolean over) {

    static final Journey START = new Journey(Position.START, Set.of(Position.START), false);

    Journey to(Position next) {
        if (hasWalked(next)) {
            return new Journey(next, walked, over);
        }
        Set<Position> further = new HashSet<>(walked);
        further.add(next);
        return new Journey(next, Set.copyOf(further), over);
    }

    Journey ended() {
        return new Journey(position, walked, true);
    }

    boolean hasWalked(Position place) {
        return walked.contains(place);
    }

    boolean hasFound(Treasure treasure) {
        return hasWalked(treasure.position());
    }

    List<Treasure> found() {
        return Arrays.stream(Treasure.values()).filter(this::hasFound).toList();
    }

    boolean hasFoundAll() {
        return found().size() == Treasure.COUNT;
    }

    /** "2 of 5". */
    String score() {
        return found().size() + " of " + Treasure.COUNT;
    }
}
