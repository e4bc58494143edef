package dev.labarcade.games.explorer;

import dev.labarcade.engine.Hint;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hint that gives the compass direction of the nearest hidden treasure. It also says what that direction means for
 * the treasure's coordinates, as in "its y is above 3".
 *
 * <p>This hint is for the fixed world, where the treasures lie in the same places in every game. A world with randomly
 * placed treasures uses {@link RandomWorldHint}.
 */
record FixedWorldHint(ExplorerState state) implements Hint {

    @Override
    public String text() {
        Position here = state.position();
        Position there = state.nearest();
        List<Direction> ways = Stream.of(Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)
                .filter(direction -> here.step(direction).stepsTo(there) < here.stepsTo(there))
                .toList();
        return "The nearest treasure lies to the "
                + ways.stream().map(Direction::word).collect(Collectors.joining("-")) + ", so "
                + ways.stream().map(way -> meaning(way, here)).collect(Collectors.joining(" and ")) + "."
                + (ways.size() == 1 ? " Walk straight on." : " Walk one way until the hint changes.");
    }

    private static String meaning(Direction way, Position here) {
        return switch (way) {
            case NORTH -> "its y is above " + here.y();
            case SOUTH -> "its y is below " + here.y();
            case EAST -> "its x is above " + here.x();
            case WEST -> "its x is below " + here.x();
        };
    }
}
