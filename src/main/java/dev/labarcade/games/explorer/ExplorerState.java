package dev.labarcade.games.explorer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The state of a game of Hidden Treasure Explorer.
 *
 * @param walked every place where the player has stood
 * @param found the treasures that the player has found, in the order of {@link Treasure}
 * @param clues what the player can deduce from the reported distances to the nearest treasure. The game reports
 *     distances only when the treasures are placed at random.
 * @param steps the number of steps taken, not counting any after the last treasure was found
 */
public record ExplorerState(
        World world,
        Position position,
        Set<Position> walked,
        List<Treasure> found,
        DistanceDeductions clues,
        int steps,
        boolean over) {

    static ExplorerState start(World world) {
        return new ExplorerState(
                        world, Position.START, Set.of(Position.START), List.of(), DistanceDeductions.NONE, 0, false)
                .withClue();
    }

    ExplorerState walkTo(Position next) {
        List<Treasure> nowFound = foundWith(next);
        DistanceDeductions nowKnown = nowFound.size() > found.size() ? clues.afterFind() : clues;
        int stepsTaken = hasFoundAll() ? steps : steps + 1;
        return new ExplorerState(world, next, walkedWith(next), nowFound, nowKnown, stepsTaken, over).withClue();
    }

    /**
     * Returns a copy of this state whose clues include the current distance to the nearest treasure. Returns this state
     * unchanged if the game does not tell the player that distance.
     */
    private ExplorerState withClue() {
        if (!tellsDistance()) {
            return this;
        }
        DistanceDeductions nowKnown = clues.withDistance(position, position.stepsTo(nearest()));
        return new ExplorerState(world, position, walked, found, nowKnown, steps, over);
    }

    boolean tellsDistance() {
        return world.isRandom() && !hasFoundAll();
    }

    /**
     * Returns the position of the nearest treasure that has not been found. At least one treasure must still be hidden.
     */
    Position nearest() {
        return Stream.of(Treasure.values())
                .filter(treasure -> !hasFound(treasure))
                .map(world::placeOf)
                .min(Comparator.comparingInt(position::stepsTo))
                .orElseThrow();
    }

    private List<Treasure> foundWith(Position place) {
        Optional<Treasure> treasure = world.treasureAt(place);
        if (treasure.isEmpty() || hasFound(treasure.get())) {
            return found;
        }
        List<Treasure> more = new ArrayList<>(found);
        more.add(treasure.get());
        Collections.sort(more);
        return List.copyOf(more);
    }

    private Set<Position> walkedWith(Position place) {
        if (hasWalked(place)) {
            return walked;
        }
        Set<Position> more = new HashSet<>(walked);
        more.add(place);
        return Set.copyOf(more);
    }

    ExplorerState ended() {
        return new ExplorerState(world, position, walked, found, clues, steps, true);
    }

    boolean hasWalked(Position place) {
        return walked.contains(place);
    }

    boolean hasFound(Treasure treasure) {
        return found.contains(treasure);
    }

    boolean hasFoundAll() {
        return found.size() == Treasure.COUNT;
    }

    /** Returns how many of the treasures have been found, as in "2 of 5". */
    String tally() {
        return found.size() + " of " + Treasure.COUNT;
    }
}
