package dev.labarcade.games.explorer;

import dev.labarcade.engine.text.Message;

/** The five treasures, each with the position that it has unless the treasures are placed at random. */
public enum Treasure implements Message {
    CHEST(2, 3),
    IDOL(-5, -3),
    GEMSTONES(1, -2),
    ARTWORK(5, 2),
    EGG(-8, 7);

    public static final int COUNT = values().length;

    private final int x;
    private final int y;

    Treasure(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public Position position() {
        return new Position(x, y);
    }

    @Override
    public String key() {
        return "treasure." + Message.super.key();
    }
}
