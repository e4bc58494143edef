package dev.labarcade.games.hunt;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable map from each dug cell to the distance that the game last reported for that cell. */
final class DugCells {

    /** The distances, indexed by row and then by column. The entry is null for a cell that has not been dug. */
    private final @Nullable Distance[][] distances;

    private DugCells(@Nullable Distance[][] distances) {
        this.distances = distances;
    }

    /** Returns an instance with no dug cells, for a grid of the given size. */
    static DugCells none(FieldSize size) {
        return new DugCells(new Distance[size.height()][size.width()]);
    }

    /**
     * Returns a copy that also records a dig at {@code cell}.
     *
     * @param distance the distance from {@code cell} to the nearest buried treasure
     */
    DugCells with(Cell cell, Distance distance) {
        @Nullable Distance[][] rows = distances.clone();
        rows[cell.row()] = distances[cell.row()].clone();
        rows[cell.row()][cell.column()] = distance;
        return new DugCells(rows);
    }

    /** Returns the distance measured at a cell, or empty if the cell has not been dug. */
    Optional<Distance> at(Cell cell) {
        return Optional.ofNullable(distances[cell.row()][cell.column()]);
    }

    /** Returns whether the other object has the same distances in the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DugCells holes && Arrays.deepEquals(distances, holes.distances);
    }

    /** Returns a hash code computed from all the distances. */
    @Override
    public int hashCode() {
        return Arrays.deepHashCode(distances);
    }
}
