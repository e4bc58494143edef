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
 * @param ruledOut a bit set of the cells that cannot hold a hidden treasure. For example, a reported distance of 3
 *     rules out every cell within 2 steps of the player.
 * @param candidates places exactly {@code distance} steps from {@code here}, at least one of which holds a treasure
 */
public record DistanceDeductions(Position here, int distance, BigInteger ruledOut, List<Position> candidates) {

    static final DistanceDeductions NONE = new DistanceDeductions(Position.START, 0, BigInteger.ZERO, List.of());

    /**
     * Returns the updated deductions after the game reports the distance from {@code place} to the nearest treasure.
     * Every cell fewer than {@code reported} steps from {@code place} is now known to hold no hidden treasure.
     */
    DistanceDeductions withDistance(Position place, int reported) {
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
        return new DistanceDeductions(place, reported, nowRuledOut, keepsCandidates ? remaining : List.copyOf(ring));
    }

    /** Returns what the player still knows after finding a treasure. */
    DistanceDeductions afterFind() {
        // Clear the candidate cells. The treasure just found may have been the only treasure among them.
        return new DistanceDeductions(here, distance, ruledOut, List.of());
    }

    /**
     * Returns how many of the {@code candidates} the player would get closer to by taking one step in this direction.
     */
    int nearerBy(Direction way) {
        return (int) candidates.stream()
                .filter(place -> here.step(way).stepsTo(place) < distance)
                .count();
    }

    /** Returns the direction that is most likely to take the player closer to the nearest treasure. */
    Direction likeliestWay() {
        return Stream.of(Direction.values())
                .max(Comparator.comparingInt(this::nearerBy))
                .orElseThrow();
    }
}
