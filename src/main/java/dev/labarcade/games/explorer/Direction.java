package dev.labarcade.games.explorer;

import dev.labarcade.engine.text.Message;
import java.util.Locale;
import java.util.Optional;

/** The four directions in which the player can walk, each with the amounts that one step adds to x and y. */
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

    /** Returns the direction for the command N, E, S or W, or empty for any other command. */
    public static Optional<Direction> of(String capital) {
        return switch (capital) {
            case "N" -> Optional.of(NORTH);
            case "E" -> Optional.of(EAST);
            case "S" -> Optional.of(SOUTH);
            case "W" -> Optional.of(WEST);
            default -> Optional.empty();
        };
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
