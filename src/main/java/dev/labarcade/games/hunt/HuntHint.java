package dev.labarcade.games.hunt;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Narrows the field down from the distances that the player has been told, and says where to dig next. */
record HuntHint(Size size, Holes holes, List<Cell> found, int treasuresLeft) implements Hint {

    private static final int CELLS_NAMED = 16;

    /** The hint on a field, from what has been dug and not from what is buried. */
    static HuntHint on(Field field) {
        return new HuntHint(
                field.size(), field.holes(), field.found(), field.buried().size());
    }

    /** Says which cells still fit, and where to dig. */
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

    /** Names the cell to dig at. */
    @Override
    public Optional<Command> command() {
        return Optional.of(new Command(nextDig(fitting()).name()));
    }

    /** Returns the cells where the treasure can be, in a hunt that has just one. */
    List<Cell> possibleCells() {
        List<Field.Try> misses = misses();
        return found.isEmpty() ? bestFits(misses, misses) : found;
    }

    /** The cells that the hint is about. Before the first dig every cell fits, and it names none. */
    List<Cell> fitting() {
        List<Field.Try> misses = misses();
        return misses.isEmpty() && found.isEmpty() ? List.of() : bestFits(misses, cluesAmong(misses));
    }

    /** The misses that still say where a treasure is. */
    private List<Field.Try> cluesAmong(List<Field.Try> misses) {
        return misses.stream().filter(this::pointsToBuriedTreasure).toList();
    }

    /** Every dig that found nothing, with its distance. */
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

    /** A distance that a found treasure explains may say no more than that the others are no nearer. */
    private boolean pointsToBuriedTreasure(Field.Try miss) {
        return found.stream().noneMatch(treasure -> isOnCircle(treasure, miss));
    }

    /** Of the cells that no distance rules out, those on the most circles. A last treasure is on all of them. */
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

    /** How many of these distances fit a treasure at this cell. */
    private static int circlesThrough(Cell cell, List<Field.Try> clues) {
        int circles = 0;
        for (Field.Try clue : clues) {
            circles += isOnCircle(cell, clue) ? 1 : 0;
        }
        return circles;
    }

    /** Whether the cell is just as far from the miss as the distance said. */
    private static boolean isOnCircle(Cell cell, Field.Try miss) {
        return cell.distanceTo(miss.cell()).equals(miss.distance());
    }

    /** Whether the cell is nearer to some miss than its distance, and so can hold no treasure. */
    private static boolean isRuledOut(Cell cell, List<Field.Try> misses) {
        for (Field.Try miss : misses) {
            if (cell.distanceTo(miss.cell()).squared() < miss.distance().squared()) {
                return true;
            }
        }
        return false;
    }

    /** Puts into words how the distances lead to these cells. */
    private String reasoning(List<Field.Try> clues, List<Cell> fitting) {
        String cells = Text.count(fitting.size(), "cell", "cells");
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

    /** Says where to dig, and why if that is a corner. */
    private String advice(List<Cell> fitting) {
        String reason = fitting.size() > 1 && freeCorner().isPresent()
                ? "Circles from the two top corners cross only once. "
                : "";
        return reason + "Dig at " + nextDig(fitting).name() + ".";
    }

    /** Picks a top corner until just one cell fits, and otherwise a cell that fits. */
    private Cell nextDig(List<Cell> fitting) {
        return fitting.size() == 1 ? fitting.get(0) : freeCorner().orElseGet(() -> fitting.get(0));
    }

    /** Returns a top corner that has not been dug, the left one first. */
    private Optional<Cell> freeCorner() {
        return Stream.of(new Cell(0, 0), new Cell(size.width() - 1, 0))
                .filter(cell -> holes.at(cell).isEmpty())
                .findFirst();
    }
}
