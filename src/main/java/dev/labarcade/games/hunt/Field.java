package dev.labarcade.games.hunt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The ground on which the treasure hunt is played, with its treasures and the holes that the player has dug. Each hole
 * shows how far away the nearest buried treasure was when the hole was dug.
 *
 * @param stale the holes whose distance is out of date, because their nearest treasure has since been found
 * @param latest the last few digs, newest first
 */
record Field(
        FieldSize size,
        List<Cell> buried,
        List<Cell> found,
        DugCells holes,
        Set<Cell> stale,
        int tries,
        List<Try> latest) {

    private static final int TRIES_KEPT = 6;

    /** One try: the cell where the player dug, and its distance from the nearest buried treasure. */
    record Try(Cell cell, Distance distance) {
        /** Returns whether this try found a treasure. */
        boolean isHit() {
            return distance.equals(Distance.HIT);
        }
    }

    /** Creates a field with the given treasures and no holes. */
    static Field untouched(FieldSize size, List<Cell> buried) {
        return new Field(size, List.copyOf(buried), List.of(), DugCells.none(size), Set.of(), 0, List.of());
    }

    /** Returns whether the player has already dug at the given cell. */
    boolean isDug(Cell cell) {
        return holes.at(cell).isPresent();
    }

    /** Returns the field after the player digs at the given cell. */
    Field dig(Cell cell) {
        Try dig = new Try(cell, distanceToNearestTreasure(cell));
        List<Cell> stillBuried = new ArrayList<>(buried);
        List<Cell> nowFound = new ArrayList<>(found);
        if (dig.isHit()) {
            stillBuried.remove(cell);
            nowFound.add(cell);
        }
        return new Field(
                size,
                List.copyOf(stillBuried),
                List.copyOf(nowFound),
                holes.with(cell, dig.distance()),
                staleAfter(dig),
                tries + 1,
                latestAfter(dig));
    }

    /** Returns the list of recent digs with {@code dig} added at the front. Drops the oldest if the list is full. */
    private List<Try> latestAfter(Try dig) {
        return Stream.concat(Stream.of(dig), latest.stream()).limit(TRIES_KEPT).toList();
    }

    /**
     * Each hole shows the distance to its nearest treasure, so finding that treasure makes the distance out of date.
     * Returns all the holes that are out of date after {@code dig}.
     */
    private Set<Cell> staleAfter(Try dig) {
        Set<Cell> nowStale = new HashSet<>(stale);
        // Finding the last treasure ends the game, so there is no need to mark any holes then.
        if (dig.isHit() && buried.size() > 1) {
            for (Cell cell : size.cells()) {
                Optional<Distance> measured = holes.at(cell);
                if (measured.isPresent() && measured.get().equals(cell.distanceTo(dig.cell()))) {
                    nowStale.add(cell);
                }
            }
        }
        // The hole that was just dug shows a newly measured distance, even if the player had dug there before.
        nowStale.remove(dig.cell());
        return Set.copyOf(nowStale);
    }

    /** Returns the distance from a cell to the nearest treasure that is still buried. */
    private Distance distanceToNearestTreasure(Cell cell) {
        return buried.stream()
                .map(cell::distanceTo)
                .min(Comparator.comparingInt(Distance::squared))
                .orElseThrow();
    }
}
