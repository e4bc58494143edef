package dev.labarcade.games.hunt;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest distance measured at each cell that has been dug. It never changes: a dig makes a new one. */
final class Holes {

    /** By row, then by column. A cell that has not been dug has no distance. */
    private final @Nullable Distance[][] distances;

    private Holes(@Nullable Distance[][] distances) {
        this.distances = distances;
    }

    /** A field in which nobody has dug. */
    static Holes none(Size size) {
        return new Holes(new Distance[size.height()][size.width()]);
    }

    /** These holes and one more. Only its row needs copying, since no row is ever changed. */
    Holes with(Cell cell, Distance distance) {
        @Nullable Distance[][] rows = distances.clone();
        rows[cell.row()] = distances[cell.row()].clone();
        rows[cell.row()][cell.column()] = distance;
        return new Holes(rows);
    }

    /** The distance measured at a cell, if it has been dug. */
    Optional<Distance> at(Cell cell) {
        return Optional.ofNullable(distances[cell.row()][cell.column()]);
    }

    /** Holes are equal if they have the same distances in the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Holes holes && Arrays.deepEquals(distances, holes.distances);
    }

    /** Equal holes have equal hash codes. */
    @Override
    public int hashCode() {
        return Arrays.deepHashCode(distances);
    }
}
