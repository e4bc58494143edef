package dev.labarcade.games.hunt;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest distance measured at each cell that has been dug. Immutable, and as large after one dig as after all. */
final class Holes {

    private static final short NOT_DUG = -1;

    private final Size size;
    private final short[] squares;

    private Holes(Size size, short[] squares) {
        this.size = size;
        this.squares = squares;
    }

    static Holes none(Size size) {
        short[] squares = new short[size.area()];
        Arrays.fill(squares, NOT_DUG);
        return new Holes(size, squares);
    }

    Holes with(Cell cell, Distance distance) {
        short[] changed = squares.clone();
        changed[size.numberOf(cell)] = (short) distance.squared();
        return new Holes(size, changed);
    }

    Optional<Distance> at(Cell cell) {
        short square = squares[size.numberOf(cell)];
        return square == NOT_DUG ? Optional.empty() : Optional.of(new Distance(square));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Holes holes && size.equals(holes.size) && Arrays.equals(squares, holes.squares);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(squares);
    }
}
