package dev.labarcade.games.explorer;

/** A place in the world. The x coordinate grows to the east, and the y coordinate grows to the north. */
public record Position(int x, int y) {

    public static final int EDGE = 10;
    public static final int SIDE = 2 * EDGE + 1;
    public static final int CELLS = SIDE * SIDE;
    public static final Position START = new Position(0, 0);

    /**
     * Returns the position of a numbered cell. Cell 0 is the south-west corner, and the numbers run from west to east
     * along each row, one row after another towards the north.
     */
    static Position ofCell(int cell) {
        return new Position(cell % SIDE - EDGE, cell / SIDE - EDGE);
    }

    public Position step(Direction direction) {
        return new Position(x + direction.east(), y + direction.north());
    }

    public boolean isInTheWorld() {
        return Math.abs(x) <= EDGE && Math.abs(y) <= EDGE;
    }

    public int stepsTo(Position other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    public String text() {
        return "(" + x + ", " + y + ")";
    }
}
