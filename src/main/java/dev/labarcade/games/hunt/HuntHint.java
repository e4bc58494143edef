package dev.labarcade.games.hunt;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hint that works out where a treasure can be, and says where to dig next. When a dig misses, the game reports the
 * distance to the nearest treasure. That treasure lies on a circle around the dug cell, with the distance as its
 * radius.
 */
record HuntHint(FieldSize size, DugCells holes, List<Cell> found, int treasuresLeft) implements Hint {

    private static final int CELLS_NAMED = 16;

    /**
     * Creates the hint for the current playing field. The hint does not receive the positions of the buried treasures,
     * so it can use only what the player knows.
     */
    static HuntHint on(Field field) {
        return new HuntHint(
                field.size(), field.holes(), field.found(), field.buried().size());
    }

    /** Returns the hint's text, which says which cells fit the distances and where to dig next. */
    @Override
    public String text() {
        List<Field.Try> misses = misses();
        if (misses.isEmpty() && found.isEmpty()) {
            return "A distance puts the treasure on a circle, and two circles from the top corners cross only once"
                    + " in the field. Dig at AA.";
        }
        List<Cell> fitting = fitting();
        return reasoning(cluesAmong(misses), fitting) + " " + advice(fitting);
    }

    /** Returns the command that digs at the recommended cell. */
    @Override
    public Optional<Command> command() {
        return Optional.of(new Command(nextDig(fitting()).name()));
    }

    /** Returns the cells where the treasure can be. Call this method only if the field has a single treasure. */
    List<Cell> possibleCells() {
        List<Field.Try> misses = misses();
        return found.isEmpty() ? bestFits(misses, misses) : found;
    }

    /** Returns the cells most likely to hold a treasure, or an empty list if the player has not dug yet. */
    List<Cell> fitting() {
        List<Field.Try> misses = misses();
        return misses.isEmpty() && found.isEmpty() ? List.of() : bestFits(misses, cluesAmong(misses));
    }

    /**
     * Returns the missed digs that are still useful as clues. Each miss reported the distance to the nearest treasure.
     * A miss is left out if that treasure may have been dug up since.
     */
    private List<Field.Try> cluesAmong(List<Field.Try> misses) {
        return misses.stream().filter(this::pointsToBuriedTreasure).toList();
    }

    /** Returns every dig that found nothing, with the reported distance from its cell to the nearest treasure. */
    private List<Field.Try> misses() {
        List<Field.Try> misses = new ArrayList<>();
        for (Cell cell : size.cells()) {
            Optional<Distance> distance = holes.at(cell);
            if (distance.isPresent() && !distance.get().equals(Distance.HIT)) {
                misses.add(new Field.Try(cell, distance.get()));
            }
        }
        return misses;
    }

    /**
     * Returns whether a missed dig is certainly a clue to a treasure that is still buried. After a miss, the game
     * reports the distance to the nearest treasure. If the player has found a treasure at exactly that distance from
     * the miss, the game may have meant the found treasure, so the result is false.
     */
    private boolean pointsToBuriedTreasure(Field.Try miss) {
        return found.stream().noneMatch(treasure -> isOnCircle(treasure, miss));
    }

    /**
     * Returns the undug cells most likely to hold a treasure. Each clue is a missed dig that reported a distance. A
     * cell matches a clue if the cell lies at that distance from the dig. The result is the cells that match the most
     * clues, ignoring cells that {@link #isRuledOut} excludes.
     */
    private List<Cell> bestFits(List<Field.Try> misses, List<Field.Try> clues) {
        List<Cell> best = new ArrayList<>();
        int most = 0;
        for (Cell cell : size.cells()) {
            if (holes.at(cell).isPresent() || isRuledOut(cell, misses)) {
                continue;
            }
            int circles = circlesThrough(cell, clues);
            if (circles > most) {
                most = circles;
                best.clear();
            }
            if (circles == most) {
                best.add(cell);
            }
        }
        return best;
    }

    /**
     * Counts how many clues would be true if a treasure lay at {@code cell}. A clue gives a treasure's distance from a
     * hole, so it places the treasure somewhere on a circle around that hole.
     */
    private static int circlesThrough(Cell cell, List<Field.Try> clues) {
        int circles = 0;
        for (Field.Try clue : clues) {
            circles += isOnCircle(cell, clue) ? 1 : 0;
        }
        return circles;
    }

    /** Returns whether the cell lies at exactly the reported distance from the hole of a missed dig. */
    private static boolean isOnCircle(Cell cell, Field.Try miss) {
        return cell.distanceTo(miss.cell()).equals(miss.distance());
    }

    /**
     * Returns whether a missed dig proves that the cell has no treasure. For example, if a dig reported the nearest
     * treasure 3 cells away, then every cell closer than 3 to that hole is empty.
     */
    private static boolean isRuledOut(Cell cell, List<Field.Try> misses) {
        for (Field.Try miss : misses) {
            if (cell.distanceTo(miss.cell()).squared() < miss.distance().squared()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns a sentence that explains why a treasure may be in the {@code fitting} cells, such as "The treasure is
     * 5.00 from AA, which leaves 2 cells: ED, DE."
     */
    private String reasoning(List<Field.Try> clues, List<Cell> fitting) {
        String cells = TextUtils.count(fitting.size(), "cell", "cells");
        String names = fitting.size() <= CELLS_NAMED ? ": " + Cell.names(fitting) : "";
        String circles = clues.stream()
                .filter(clue -> fitting.stream().allMatch(cell -> isOnCircle(cell, clue)))
                .limit(3)
                .map(clue -> clue.distance().text() + " from " + clue.cell().name())
                .collect(Collectors.joining(" and "));
        if (circles.isEmpty()) {
            return "No treasure is nearer to a hole than its distance, and the best fit is " + cells + names + ".";
        }
        return (treasuresLeft == 1 ? "The treasure is " : "A treasure may be ") + circles + ", which leaves " + cells
                + names + ".";
    }

    /** Returns the advice on where to dig next, such as "Dig at AA.", sometimes preceded by a reason. */
    private String advice(List<Cell> fitting) {
        String reason = fitting.size() > 1 && freeCorner().isPresent()
                ? "Circles from the two top corners cross only once. "
                : "";
        return reason + "Dig at " + nextDig(fitting).name() + ".";
    }

    /**
     * Returns the cell to dig at next, given the cells most likely to hold a treasure. If there is only one likely
     * cell, returns that cell. Otherwise returns an undug top corner, because the distances from the two top corners
     * together pinpoint a treasure. If both corners have been dug, returns the first likely cell.
     */
    private Cell nextDig(List<Cell> fitting) {
        Optional<Cell> corner = freeCorner();
        return fitting.size() != 1 && corner.isPresent() ? corner.get() : fitting.get(0);
    }

    /** Returns a top corner that has not been dug, preferring the left corner, or empty if both have been dug. */
    private Optional<Cell> freeCorner() {
        return Stream.of(new Cell(0, 0), new Cell(size.width() - 1, 0))
                .filter(cell -> holes.at(cell).isEmpty())
                .findFirst();
    }
}
