package dev.labarcade.games.explorer;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The state of the explorer's game.
 *
 * @param walked every place where the player has stood
 * @param found the treasures stepped on, in the order of their table
 * @param clues what the distances have told; none in the fixed world
 * @param steps those taken while a treasure was still to be found
 */
public record Journey(
        World world,
        Position position,
        Set<Position> walked,
        List<Treasure> found,
        Clues clues,
        int steps,
        boolean over) {

    static Journey start(World world) {
        return new Journey(world, Position.START, Set.of(Position.START), List.of(), Clues.NONE, 0, false).withClue();
    }

    Journey to(Position next) {
        List<Treasure> finds = Stream.concat(found.stream(), world.treasureAt(next).stream())
                .distinct()
                .sorted()
                .toList();
        Clues known = finds.size() > found.size() ? clues.afterFind() : clues;
        return new Journey(world, next, walkedWith(next), finds, known, hasFoundAll() ? steps : steps + 1, over)
                .withClue();
    }

    private Journey withClue() {
        return tellsDistance()
                ? new Journey(
                        world, position, walked, found, clues.and(position, position.stepsTo(nearest())), steps, over)
                : this;
    }

    boolean tellsDistance() {
        return world.isRandom() && !hasFoundAll();
    }

    /** The place of the nearest treasure not yet found. There must be one. */
    Position nearest() {
        return Stream.of(Treasure.values())
                .filter(treasure -> !hasFound(treasure))
                .map(world::placeOf)
                .min(Comparator.comparingInt(position::stepsTo))
                .orElseThrow();
    }

    private Set<Position> walkedWith(Position place) {
        if (hasWalked(place)) {
            return walked;
        }
        Set<Position> further = new HashSet<>(walked);
        further.add(place);
        return Set.copyOf(further);
    }

    Journey ended() {
        return new Journey(world, position, walked, found, clues, steps, true);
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

    /** "2 of 5". */
    String tally() {
        return found.size() + " of " + Treasure.COUNT;
    }
}
