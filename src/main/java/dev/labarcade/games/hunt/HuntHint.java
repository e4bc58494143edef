package dev.labarcade.games.hunt;

import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Text;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Narrows the field down from the distances that the player has been told, and says where to dig next. */
record HuntHint(Size size, Holes holes, List<Cell> found, int treasuresLeft) implements Hint {

    private static final int CELLS_NAMED = 8;

    @Override
    public String text() {
        List<Field.Try> misses = misses();
        if (misses.isEmpty() && found.isEmpty()) {
            return "A distance puts the treasure on a circle, and two circles from the top corners cross only once"
                    + " in the field. Dig at AA.";
        }
        List<Field.Try> clues =
                misses.stream().filter(this::pointsToBuriedTreasure).toList();
        List<Cell> fitting = bestFits(misses, clues);
        return reasoning(clues, fitting) + " " + advice(fitting);
    }

    private List<Field.Try> misses() {
        return size.cells().stream()
                .flatMap(cell -> holes.at(cell).map(distance -> new Field.Try(cell, distance)).stream())
                .filter(dig -> !dig.isHit())
                .toList();
    }

    /** A distance that a found treasure explains may say no more than that the others are no nearer. */
    private boolean pointsToBuriedTreasure(Field.Try miss) {
        return found.stream().noneMatch(treasure -> isOnCircle(treasure, miss));
    }

    /** Of the cells that no distance rules out, those on the most circles. A last treasure is on all of them. */
    private List<Cell> bestFits(List<Field.Try> misses, List<Field.Try> clues) {
        TreeMap<Long, List<Cell>> byCircles = size.cells().stream()
                .filter(cell -> holes.at(cell).isEmpty())
                .filter(cell -> misses.stream().noneMatch(miss -> isInsideCircle(cell, miss)))
                .collect(Collectors.groupingBy(cell -> circlesThrough(cell, clues), TreeMap::new, Collectors.toList()));
        return byCircles.lastEntry().getValue();
    }

    private static long circlesThrough(Cell cell, List<Field.Try> clues) {
        return clues.stream().filter(clue -> isOnCircle(cell, clue)).count();
    }

    private static boolean isOnCircle(Cell cell, Field.Try miss) {
        return cell.distanceTo(miss.cell()).equals(miss.distance());
    }

    private static boolean isInsideCircle(Cell cell, Field.Try miss) {
        return cell.distanceTo(miss.cell()).squared() < miss.distance().squared();
    }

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

    private String advice(List<Cell> fitting) {
        Optional<Cell> corner = Stream.of(new Cell(0, 0), new Cell(size.width() - 1, 0))
                .filter(cell -> holes.at(cell).isEmpty())
                .findFirst();
        return fitting.size() > 1 && corner.isPresent()
                ? "Circles from the two top corners cross only once. Dig at "
                        + corner.get().name() + "."
                : "Dig at " + fitting.get(0).name() + ".";
    }
}
