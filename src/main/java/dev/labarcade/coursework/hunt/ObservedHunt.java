package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.engine.Option;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Distance;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One game that a program has played, from the step in which it took a size.
 *
 * @param tries the digs that it took as tries
 */
record ObservedHunt(ObservedGame game, Size size, ObservedStep start, List<Try> tries) {
    /** One dig that the program answered with a miss or a find. */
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

    /** Returns the misses that have a distance. */
    List<Try> measured() {
        return tries.stream()
                .filter(dig -> !dig.isHit && dig.distance().isPresent())
                .toList();
    }

    boolean hasTried(Cell cell) {
        return tries.stream().anyMatch(dig -> dig.cell.equals(cell));
    }

    /** Whether the program has said that a cell of the field is not on it. */
    boolean refusesACell() {
        return game.steps().stream()
                .filter(step ->
                        step.has(HuntMessage.OFF_THE_FIELD) && step.command().length() == 2)
                .anyMatch(step ->
                        Cell.parse(step.command()).filter(size::contains).isPresent());
    }

    /** Returns the step of the last try, or else the step in which the size was taken. */
    ObservedStep lastStep() {
        return tries.isEmpty() ? start : tries.get(tries.size() - 1).step;
    }

    /** Returns the mark that the field of the next step shows in a cell, if the field before it showed another. */
    Optional<String> newMark(ObservedStep next, Cell cell) {
        String before = ObservedField.in(lastStep())
                .flatMap(field -> field.markAt(cell))
                .orElse(".");
        return ObservedField.in(next).flatMap(field -> field.markAt(cell)).filter(mark -> !mark.equals(before));
    }

    /** Returns how many treasures the program is to bury. */
    int treasures() {
        return game.setup().options().number(Hunt.TREASURES);
    }

    boolean isWon() {
        return hits().size() == treasures();
    }

    /** Returns the cells in which the seed buries the treasures. */
    List<Cell> drawn() {
        Iterator<Integer> draws = game.draws(size.area());
        return Stream.generate(draws::next)
                .distinct()
                .limit(treasures())
                .map(size::cell)
                .toList();
    }

    /** Returns the right distance for each miss that has one, if the treasures lie in these cells. */
    Map<Try, String> distancesTo(List<Cell> treasures) {
        Map<Try, String> distances = new LinkedHashMap<>();
        List<Cell> buried = new ArrayList<>(treasures);
        for (Try dig : tries) {
            if (dig.isHit) {
                buried.remove(dig.cell);
            } else if (dig.distance().isPresent()) {
                Stream<Distance> toEach = buried.stream().map(dig.cell::distanceTo);
                toEach.min(Comparator.comparingInt(Distance::squared))
                        .ifPresent(nearest -> distances.put(dig, nearest.text()));
            }
        }
        return distances;
    }

    /** Returns those of these places that lie at all the distances that the program has printed. */
    List<Cell> placesAtItsDistances(List<Cell> candidates) {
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

    /** Whether an option has this value. */
    boolean has(Option option, String value) {
        return game.setup().options().get(option).equals(value);
    }
}
