package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.ExpectedDiceDraws;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Distance;
import dev.labarcade.games.hunt.FieldSize;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Holds what happened during one treasure hunt in a student's program.
 *
 * @param start the step in which the program accepted the size of the playing field and began the hunt
 * @param tries the digs that the program accepted
 */
record ObservedHunt(ObservedGame game, FieldSize size, ObservedStep start, List<Try> tries) {
    /** Holds one dig that the program answered with a miss or a find. */
    record Try(ObservedStep step, Cell cell, boolean isHit) {
        /** Returns the distance that the program printed, if any. */
        Optional<String> distance() {
            return step.find(HuntMessage.MISS).map(miss -> miss.values().get("distance"));
        }
    }

    /** Returns the cells at which the program found a treasure. */
    List<Cell> hits() {
        return tries.stream().filter(Try::isHit).map(Try::cell).toList();
    }

    /** Returns the misses for which the program printed a distance. */
    List<Try> measured() {
        return tries.stream()
                .filter(dig -> !dig.isHit && dig.distance().isPresent())
                .toList();
    }

    boolean hasTried(Cell cell) {
        return tries.stream().anyMatch(dig -> dig.cell.equals(cell));
    }

    /** Returns whether the program wrongly said that a valid cell is outside the playing field. */
    boolean refusesACell() {
        return game.steps().stream()
                .filter(step ->
                        step.has(HuntMessage.OFF_THE_FIELD) && step.command().length() == 2)
                .anyMatch(step ->
                        Cell.parse(step.command()).filter(size::contains).isPresent());
    }

    /** Returns the step of the last dig or, if there are no digs, the step that began the hunt. */
    ObservedStep lastStep() {
        return tries.isEmpty() ? start : tries.get(tries.size() - 1).step;
    }

    /**
     * Returns the cell's symbol in the grid that {@code next} shows, or empty if the symbol is the same as in the
     * previous grid. Call this method before adding the newest dig to {@link #tries}.
     *
     * @param next the program's reply to the newest dig
     */
    Optional<String> newMark(ObservedStep next, Cell cell) {
        String before = ObservedField.in(lastStep())
                .flatMap(field -> field.markAt(cell))
                .orElse(".");
        return ObservedField.in(next).flatMap(field -> field.markAt(cell)).filter(mark -> !mark.equals(before));
    }

    /** Returns the number of treasures that the program should bury. */
    int treasures() {
        return game.setup().options().number(Hunt.TREASURES);
    }

    boolean isWon() {
        return hits().size() == treasures();
    }

    /** Returns the cells in which this game's seed buries the treasures. */
    List<Cell> drawn() {
        return drawTreasures(game.setup(), size);
    }

    /** Returns the cells in which the game buries the treasures, given the setup's seed and the size of the grid. */
    static List<Cell> drawTreasures(Setup setup, FieldSize size) {
        ExpectedDiceDraws draws = new ExpectedDiceDraws(setup.seed(), size.area());
        List<Integer> numbers = draws.nextDistinct(setup.options().number(Hunt.TREASURES));
        return numbers.stream().map(size::cell).toList();
    }

    /**
     * Returns the distance that the program should have printed for each miss, assuming that the treasures lie in the
     * given cells. The distance is measured to the nearest treasure. Misses with no printed distance are left out.
     */
    Map<Try, String> distancesTo(List<Cell> treasures) {
        Map<Try, String> distances = new LinkedHashMap<>();
        List<Cell> buried = new ArrayList<>(treasures);
        for (Try dig : tries) {
            if (dig.isHit) {
                buried.remove(dig.cell);
            } else if (dig.distance().isPresent() && !buried.isEmpty()) {
                List<Distance> toEach =
                        buried.stream().map(dig.cell::distanceTo).toList();
                Distance nearest = Collections.min(toEach, Comparator.comparingInt(Distance::squared));
                distances.put(dig, nearest.text());
            }
        }
        return distances;
    }

    /** Returns each candidate cell that could hold the treasure, judging by all the distances that were printed. */
    List<Cell> cellsMatchingDistances(List<Cell> candidates) {
        List<Cell> places = new ArrayList<>(candidates);
        for (Try miss : measured()) {
            String text = miss.distance().orElseThrow();
            double printed = text.matches("\\d{1,2}\\.\\d\\d") ? Double.parseDouble(text) : 0;
            Distance distance = new Distance((int) Math.round(printed * printed));
            boolean isPossible = distance.text().equals(text);
            places.removeIf(place -> !isPossible || !place.distanceTo(miss.cell).equals(distance));
        }
        return places;
    }

    /** Returns whether the game was played with the given value for an option. */
    boolean has(Option option, String value) {
        return game.setup().options().get(option).equals(value);
    }
}
