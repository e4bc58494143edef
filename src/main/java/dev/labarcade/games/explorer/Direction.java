package dev.labarcade.games.explorer;

import dev.labarcade.engine.text.Message;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The four ways to walk, each with what it adds to x and to y. */
public enum Direction implements Message {
    NORTH(0, 1),
    EAST(1, 0),
    SOUTH(0, -1),
    WEST(-1, 0);

    private final int east;
    private final int north;

    Direction(int east, int north) {
        this.east = east;
        this.north = north;
    }

    /** The direction whose name starts with this one capital. */
    public static Optional<Direction> of(String capital) {
        return Arrays.stream(values())
                .filter(direction -> direction.name().substring(0, 1).equals(capital))
                .findFirst();
    }

    public int east() {
        return east;
    }

    public int north() {
        return north;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String key() {
        return "direction." + word();
    }
}
