package dev.labarcade.games.explorer;

import dev.labarcade.engine.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The positions of the five treasures in one game.
 *
 * @param places the position of each treasure, in the order of {@link Treasure}
 * @param draws how many random numbers were drawn to place the treasures, or 0 if they are at their fixed positions
 */
public record World(List<Position> places, int draws) {

    public static final World FIXED =
            new World(Stream.of(Treasure.values()).map(Treasure::position).toList(), 0);

    /** Places each treasure on a random cell, avoiding the player's starting cell and cells that have a treasure. */
    static World random(Console console) {
        List<Position> places = new ArrayList<>();
        int draws = 0;
        while (places.size() < Treasure.COUNT) {
            int cell = console.drawSecret(Position.CELLS, "Cell of treasure " + (places.size() + 1));
            draws++;
            Position place = Position.ofCell(cell);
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
        for (Treasure treasure : Treasure.values()) {
            if (placeOf(treasure).equals(position)) {
                return Optional.of(treasure);
            }
        }
        return Optional.empty();
    }
}
