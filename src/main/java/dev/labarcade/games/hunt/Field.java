package dev.labarcade.games.hunt;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The field, with what is still buried in it and what the player has dug.
 *
 * @param stale the holes whose distance was to a treasure that has since been found
 * @param latest the last few tries, newest first
 */
record Field(
        Size size, List<Cell> buried, List<Cell> found, Holes holes, Set<Cell> stale, int tries, List<Try> latest) {

    private static final int TRIES_KEPT = 6;

    /** A dig, and how far from it the nearest treasure was. */
    record Try(Cell cell, Distance distance) {
        /** Whether the dig found a treasure. */
        boolean isHit() {
            return distance.equals(Distance.HIT);
        }
    }

    /** A field before the first dig. */
    static Field untouched(Size size, List<Cell> buried) {
        return new Field(size, List.copyOf(buried), List.of(), Holes.none(size), Set.of(), 0, List.of());
    }

    /** Whether the player has dug at this cell. */
    boolean isDug(Cell cell) {
        return holes.at(cell).isPresent();
    }

    /** The field after one more try. */
    Field dig(Cell cell) {
        Try dig = new Try(cell, nearestTreasure(cell));
        return new Field(
                size,
                buried.stream().filter(treasure -> !treasure.equals(cell)).toList(),
                dig.isHit() ? Stream.concat(found.stream(), Stream.of(cell)).toList() : found,
                holes.with(cell, dig.distance()),
                staleAfter(dig),
                tries + 1,
                Stream.concat(Stream.of(dig), latest.stream()).limit(TRIES_KEPT).toList());
    }

    /** A find that leaves more to look for makes stale every hole that measured it. A new dig measures afresh. */
    private Set<Cell> staleAfter(Try dig) {
        Stream<Cell> measuredIt = dig.isHit() && buried.size() > 1
                ? size.cells().stream().filter(hole -> holes.at(hole).equals(Optional.of(hole.distanceTo(dig.cell()))))
                : Stream.empty();
        return Stream.concat(stale.stream(), measuredIt)
                .filter(hole -> !hole.equals(dig.cell()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The distance to the nearest treasure that is still buried. */
    private Distance nearestTreasure(Cell cell) {
        return buried.stream()
                .map(cell::distanceTo)
                .min(Comparator.comparingInt(Distance::squared))
                .orElseThrow();
    }
}
