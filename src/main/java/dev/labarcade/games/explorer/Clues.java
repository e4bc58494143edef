package dev.labarcade.games.explorer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the distances so far have told the player, and nothing more.
 *
 * @param distance the steps from here to the nearest treasure not yet found
 * @param ruledOut has a bit for each cell that is nearer to some place than the distance told there
 * @param candidates places at exactly that distance, of which at least one is sure to hold a treasure
 */
public record Clues(Position here, int distance, BigInteger ruledOut, List<Position> candidates) {

    static final Clues NONE = new Clues(Position.START, 0, BigInteger.ZERO, List.of());

    /**
     * Returns these clues with one more distance. A distance puts a treasure on a ring around the player. If all the
     * earlier candidates that are left lie on the new ring, one of them is still a treasure, so the rest of the ring
     * can be ignored.
     */
    Clues and(Position place, int told) {
        BigInteger nowRuledOut = ruledOut;
        List<Position> ring = new ArrayList<>();
        for (int cell = 0; cell < Position.CELLS; cell++) {
            if (ruledOut.testBit(cell)) {
                continue;
            }
            int steps = place.stepsTo(Position.ofCell(cell));
            if (steps < told) {
                nowRuledOut = nowRuledOut.setBit(cell);
            } else if (steps == told) {
                ring.add(Position.ofCell(cell));
            }
        }
        List<Position> left = candidates.stream()
                .filter(candidate -> place.stepsTo(candidate) >= told)
                .toList();
        boolean keepsItsTrail = !left.isEmpty() && ring.containsAll(left);
        return new Clues(place, told, nowRuledOut, keepsItsTrail ? left : List.copyOf(ring));
    }

    /** Returns the clues after a find. The candidates are dropped, since their treasure may be the one just found. */
    Clues afterFind() {
        return new Clues(here, distance, ruledOut, List.of());
    }

    /** Counts the candidates that a step in this direction comes nearer to. */
    int nearerBy(Direction way) {
        return (int) candidates.stream()
                .filter(place -> here.step(way).stepsTo(place) < distance)
                .count();
    }

    /**
     * Returns the direction that comes nearer to the most candidates. That step either shortens the distance or rules
     * those candidates out, so taking it each time finds every treasure.
     */
    Direction likeliestWay() {
        return Stream.of(Direction.values())
                .max(Comparator.comparingInt(this::nearerBy))
                .orElseThrow();
    }
}
