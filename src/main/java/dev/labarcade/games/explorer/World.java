package dev.labarcade.games.explorer;

import dev.labarcade.engine.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the treasures lie.
 *
 * @param places in the order of the treasures' table
 * @param draws how many numbers were drawn to place them; none in the fixed world
 */
public record World(List<Position> places, int draws) {

    public static final World FIXED =
            new World(Stream.of(Treasure.values()).map(Treasure::position).toList(), 0);

    /** Draws a cell for each treasure, again while that cell is the start or is taken. */
    static World drawn(Console console) {
        List<Position> places = new ArrayList<>();
        int draws = 0;
        for (; places.size() < Treasure.COUNT; draws++) {
            Position place =
                    Position.ofCell(console.drawSecret(Position.CELLS, "Cell of treasure " + (places.size() + 1)));
            if (!place.equals(Position.START) && !places.contains(place)) {
                places.add(place);
            }
        }
        return new World(List.copyOf(places), draws);
    }

    public boolean isRandom() {
        return draws > 0;
    }

    public Position placeOf(Treasure treasure) {
        return places.get(List.of(Treasure.values()).indexOf(treasure));
    }

    public Optional<Treasure> treasureAt(Position position) {
        return Stream.of(Treasure.values())
                .filter(treasure -> placeOf(treasure).equals(position))
                .findFirst();
    }
}
