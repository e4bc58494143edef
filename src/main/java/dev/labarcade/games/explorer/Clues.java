package dev.labarcade.games.explorer;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the distances so far have told the player, and nothing more.
 *
 * @param distance the steps from here to the nearest treasure not yet found
 * @param ruledOut has a bit for each cell that is nearer to some place than the distance told there
 */
public record Clues(Position here, int distance, BigInteger ruledOut) {

    static final Clues NONE = new Clues(Position.START, 0, BigInteger.ZERO);

    /** These clues and one more. */
    Clues and(Position place, int told) {
        BigInteger more = ruledOut;
        for (int cell = 0; cell < Position.CELLS; cell++) {
            if (!more.testBit(cell) && place.stepsTo(Position.ofCell(cell)) < told) {
                more = more.setBit(cell);
            }
        }
        return new Clues(place, told, more);
    }

    /** Where the nearest treasure can be. */
    List<Position> fitting() {
        return IntStream.range(0, Position.CELLS)
                .filter(cell -> !ruledOut.testBit(cell))
                .mapToObj(Position::ofCell)
                .filter(place -> here.stepsTo(place) == distance)
                .toList();
    }

    /** How many of those places a step this way comes nearer to. */
    int nearerBy(Direction way) {
        return (int) fitting().stream()
                .filter(place -> here.step(way).stepsTo(place) < distance)
                .count();
    }

    /** That step either comes nearer or rules those places out, so taking it each time finds every treasure. */
    Direction likeliestWay() {
        return Stream.of(Direction.values())
                .max(Comparator.comparingInt(this::nearerBy))
                .orElseThrow();
    }
}
