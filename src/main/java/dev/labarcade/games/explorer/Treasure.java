package dev.labarcade.games.explorer;

import java.util.Arrays;
import java.util.Optional;

enum Treasure {
    CHEST("a pirate's chest", 2, 3),
    IDOL("a golden idol", -5, -3),
    GEMSTONES("precious gemstones", 1, -2),
    ARTWORK("a lost artwork", 5, 2),
    EGG("a dragon's egg", -8, 7);

    static final int COUNT = values().length;

    private final String words;
    private final int x;
    private final int y;

    Treasure(String words, int x, int y) {
        this.words = words;
        this.x = x;
        this.y = y;
    }

    static Optional<Treasure> at(Position position) {
        return Arrays.stream(values())
                .filter(treasure -> treasure.position().equals(position))
                .findFirst();
    }

    String words() {
        return words;
    }

    Position position() {
        return new Position(x, y);
    }
}
