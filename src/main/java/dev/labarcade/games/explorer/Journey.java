package dev.labarcade.games.explorer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The state of the explorer's game.
 *
 * @param walked one bit for each place in the world: unlike a {@code BitSet}, a {@code BigInteger} is immutable
 */
record Journey(Position position, BigInteger walked, boolean over) {

    static final Journey START = new Journey(Position.START, BigInteger.ZERO, false).to(Position.START);

    Journey to(Position next) {
        return new Journey(next, walked.setBit(next.number()), over);
    }

    Journey ended() {
        return new Journey(position, walked, true);
    }

    boolean hasWalked(Position place) {
        return walked.testBit(place.number());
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
