package dev.labarcade.games.explorer;

import java.util.Arrays;
import java.util.Optional;

/**
 * Where the treasures lie.
 *
 * @param fifth the place of the last one, which a student's own program may put anywhere
 */
record World(Position fifth) {

    static final World OURS = new World(Treasure.EGG.position());

    Position placeOf(Treasure treasure) {
        return treasure == Treasure.EGG ? fifth : treasure.position();
    }

    Optional<Treasure> treasureAt(Position position) {
        return Arrays.stream(Treasure.values())
                .filter(treasure -> placeOf(treasure).equals(position))
                .findFirst();
    }
}
