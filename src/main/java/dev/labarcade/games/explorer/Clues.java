package dev.labarcade.games.explorer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the player can deduce about the treasures from the distances that the game has reported so far.
 *
 * @param distance the number of steps from {@code here} to the nearest treasure that has not been found
 * @param ruledOut a bit set of the cells that cannot hold a hidden treasure, because they are closer to a visited place
 *     than the distance reported there
 * @param candidates places exactly {@code distance} steps away, at least one of which holds a treasure
 */
public record Clues(Position here, int distance, BigInteger ruledOut, List<Position> candidates) {

    static final Clues NONE = new Clues(Position.START, 0, BigInteger.ZERO, List.of());

    /**
     * Returns the clues after the game has reported a distance at a place. The distance means that a treasure lies on a
     * ring of cells around the place. If all the remaining candidates lie on that ring, then one of those candidates is
     * still a treasure, so they are kept. Otherwise the whole ring becomes the new list of candidates.
     */
    Clues withDistance(Position place, int reported) {
        BigInteger nowRuledOut = ruledOut;
        List<Position> ring = new ArrayList<>();
        for (int cell = 0; cell < Position.CELLS; cell++) {
            if (ruledOut.testBit(cell)) {
                continue;
            }
            int steps = place.stepsTo(Position.ofCell(cell));
            if (steps < reported) {
                nowRuledOut = nowRuledOut.setBit(cell);
            } else if (steps == reported) {
                ring.add(Position.ofCell(cell));
            }
        }
        List<Position> remaining = candidates.stream()
                .filter(candidate -> place.stepsTo(candidate) >= reported)
                .toList();
        boolean keepsCandidates = !remaining.isEmpty() && ring.containsAll(remaining);
        return new Clues(place, reported, nowRuledOut, keepsCandidates ? remaining : List.copyOf(ring));
    }

    /**
     * Returns the clues after the player finds a treasure. The candidates are dropped, because the only treasure among
     * them may be the one that was just found.
     */
    Clues afterFind() {
        return new Clues(here, distance, ruledOut, List.of());
    }

    /** Returns how many of the candidates would be closer after one step in the given direction. */
    int nearerBy(Direction way) {
        return (int) candidates.stream()
                .filter(place -> here.step(way).stepsTo(place) < distance)
                .count();
    }

    /**
     * Returns the direction in which one step brings the most candidates closer. Such a step either shortens the
     * distance or rules those candidates out, so a player who always takes it finds every treasure.
     */
    Direction likeliestWay() {
        return Stream.of(Direction.values())
                .max(Comparator.comparingInt(this::nearerBy))
                .orElseThrow();
    }
}
