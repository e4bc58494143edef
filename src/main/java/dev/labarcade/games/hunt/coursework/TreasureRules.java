package dev.labarcade.games.hunt.coursework;

import static dev.labarcade.games.hunt.coursework.HuntRules.BURY;
import static dev.labarcade.games.hunt.coursework.HuntRules.DISTANCE;
import static dev.labarcade.games.hunt.coursework.HuntRules.HIT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Distance;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules about where the treasure lies: the distances lead there, a dig finds it, and the seed has put it there. */
record TreasureRules(List<SeenHunt> hunts, Evidence evidence) {
    /** So many games that follow from the seed in one way are no accident. */
    private static final int ENOUGH_GAMES = 8;

    /** The cells in which one game's treasure may lie, or with several those in which they were found. */
    private record Burial(SeenHunt hunt, List<Cell> cells) {
        /** Whether that leaves no doubt. */
        boolean isKnown() {
            return cells.size() == hunt.treasures();
        }

        /** The step by which all of that was seen. */
        SeenStep step() {
            return hunt.tries().get(hunt.tries().size() - 1).step();
        }
    }

    /** Tests the distances first, since they and the hits say where the treasure is. */
    void check() {
        List<SeenHunt> dug =
                hunts.stream().filter(hunt -> !hunt.tries().isEmpty()).toList();
        if (dug.stream().allMatch(hunt -> hunt.treasures() == 1)) {
            followsTheSeed(locate(dug));
            return;
        }
        List<SeenHunt> won = dug.stream()
                .filter(hunt -> hunt.hits().size() == hunt.treasures())
                .toList();
        won.forEach(this::measuresToItsHits);
        followsTheSeed(won.stream()
                .map(hunt -> new Burial(
                        hunt, hunt.hits().stream().map(SeenHunt.Dig::place).toList()))
                .toList());
    }

    /** Where each game has its one treasure: at its hit, unless the distances all agree on a cell which that hit only resembles. */
    private List<Burial> locate(List<SeenHunt> dug) {
        boolean mayBeOutside = dug.size() >= ENOUGH_GAMES;
        List<Burial> measured = dug.stream()
                .map(hunt -> new Burial(hunt, fitting(hunt, mayBeOutside)))
                .toList();
        List<Burial> atOdds = measured.stream()
                .filter(burial -> burial.isKnown()
                        && burial.hunt.hits().stream().anyMatch(hit -> !burial.cells.contains(hit.place())))
                .toList();
        boolean distancesAgree = measured.stream().noneMatch(burial -> burial.cells.isEmpty());
        if (distancesAgree
                && 4 * atOdds.stream().filter(TreasureRules::hasAFalseHit).count() > 3L * atOdds.size()) {
            atOdds.forEach(burial -> evidence.forbid(
                    HIT,
                    burial.step(),
                    true,
                    "yours finds a treasure there, although its distances all lead to %s.",
                    burial.cells.get(0).name()));
            measured.forEach(this::measuresToOneCell);
            return measured;
        }
        boolean distancesHold = distancesAgree && atOdds.isEmpty();
        dug.stream().filter(hunt -> !hunt.hits().isEmpty()).forEach(this::measuresToItsHits);
        measured.stream().filter(burial -> burial.hunt.hits().isEmpty()).forEach(burial -> {
            measuresToOneCell(burial);
            findsIt(burial, distancesHold);
        });
        return measured.stream()
                .map(burial -> !burial.hunt.hits().isEmpty()
                        ? new Burial(
                                burial.hunt, List.of(burial.hunt.hits().get(0).place()))
                        : distancesHold ? burial : new Burial(burial.hunt, notDug(burial.hunt)))
                .toList();
    }

    /** Whether the seed, or else the hit's row or column, speaks for the distances and against the hit. */
    private static boolean hasAFalseHit(Burial burial) {
        Cell hit = burial.hunt.hits().get(0).place();
        Cell measured = burial.cells.get(0);
        List<Cell> drawn = drawn(burial.hunt);
        return !drawn.contains(hit)
                && (drawn.contains(measured) || hit.column() == measured.column() || hit.row() == measured.row());
    }

    /** The cells that all of a game's distances fit. A treasure that is buried wrongly may lie outside the field. */
    private static List<Cell> fitting(SeenHunt hunt, boolean mayBeOutside) {
        List<Cell> cells = mayBeOutside
                ? new Size(Size.MAX + 2, Size.MAX + 2)
                        .cells().stream()
                                .map(cell -> new Cell(cell.column() - 1, cell.row() - 1))
                                .toList()
                : hunt.size().cells();
        for (SeenHunt.Dig miss : hunt.misses()) {
            String text = miss.distance().orElse("");
            long squared = text.matches("\\d{1,2}\\.\\d\\d") ? Math.round(Math.pow(Double.parseDouble(text), 2)) : -1;
            boolean isADistance =
                    squared >= 0 && new Distance((int) squared).text().equals(text);
            cells = cells.stream()
                    .filter(cell -> text.isEmpty()
                            ? !cell.equals(miss.place())
                            : isADistance && cell.distanceTo(miss.place()).squared() == squared)
                    .toList();
        }
        return cells;
    }

    /** The cells of the field that have not been missed. */
    private static List<Cell> notDug(SeenHunt hunt) {
        Set<Cell> missed = hunt.misses().stream().map(SeenHunt.Dig::place).collect(Collectors.toSet());
        return hunt.size().cells().stream()
                .filter(cell -> !missed.contains(cell))
                .toList();
    }

    /** Once it says where the treasures were, every distance that it printed is right for the nearest one that was left. */
    private void measuresToItsHits(SeenHunt hunt) {
        Deque<Cell> buried =
                hunt.hits().stream().map(SeenHunt.Dig::place).collect(Collectors.toCollection(ArrayDeque::new));
        for (SeenHunt.Dig dig : hunt.tries()) {
            if (dig.result() == SeenHunt.Result.HIT) {
                buried.remove();
            } else if (dig.distance().isPresent()) {
                Distance nearest = buried.stream()
                        .map(dig.place()::distanceTo)
                        .min(Comparator.comparingInt(Distance::squared))
                        .orElseThrow();
                evidence.expectValue(
                        DISTANCE,
                        dig.step(),
                        dig.step().find(HuntMessage.MISS).orElseThrow(),
                        "distance",
                        nearest.text());
            }
        }
    }

    /** Without a hit, the distances must still fit some cell. A lone game whose distances fit none is held to the seed's. */
    private void measuresToOneCell(Burial burial) {
        List<SeenHunt.Dig> misses = burial.hunt.misses().stream()
                .filter(miss -> miss.distance().isPresent())
                .toList();
        boolean isTelling = burial.cells.isEmpty()
                || misses.size() > 2
                || (burial.cells.containsAll(drawn(burial.hunt))
                        && burial.hunt.game().hasSeed());
        if (hunts.size() == 1 && burial.cells.isEmpty() && burial.hunt.game().hasSeed()) {
            misses.forEach(miss -> evidence.expectValue(
                    DISTANCE,
                    miss.step(),
                    miss.step().find(HuntMessage.MISS).orElseThrow(),
                    "distance",
                    miss.place().distanceTo(drawn(burial.hunt).get(0)).text()));
        } else if (!misses.isEmpty() && isTelling) {
            evidence.expect(
                    DISTANCE,
                    misses.get(misses.size() - 1).step(),
                    !burial.cells.isEmpty(),
                    "no cell of the field lies at the distances that yours has printed, to two decimals. The last is %s.",
                    misses.get(misses.size() - 1).distance().orElse(""));
        }
    }

    /** A dig where the distances lead finds the treasure, and so does one of the digs in a square field that is dug up whole. */
    private void findsIt(Burial burial, boolean distancesHold) {
        for (SeenHunt.Dig miss : burial.hunt.misses()) {
            evidence.forbid(
                    HIT,
                    miss.step(),
                    distancesHold && burial.cells.equals(List.of(miss.place())),
                    "yours finds nothing there, although its distance is 0.");
        }
        if (!distancesHold && notDug(burial.hunt).isEmpty()) {
            boolean findsOthers = hunts.stream().anyMatch(hunt -> !hunt.hits().isEmpty());
            evidence.forbid(
                    findsOthers ? BURY : HIT, burial.step(), true, "every cell is dug, and yours has found nothing.");
        }
    }

    /** Rule 2. Treasures that all follow from the seed's number, but by another sum than ours, have our dice and are buried wrongly. */
    private void followsTheSeed(List<Burial> burials) {
        List<Burial> seen =
                burials.stream().filter(burial -> !burial.cells.isEmpty()).toList();
        boolean usesTheDraw = usesTheDraw(seen.stream()
                .filter(burial -> burial.isKnown() && burial.hunt.game().hasSeed())
                .toList());
        for (Burial burial : seen) {
            Size size = burial.hunt.size();
            if (burial.isKnown() || burial.cells.stream().noneMatch(cell -> isOn(size, cell))) {
                evidence.expect(
                        BURY,
                        burial.step(),
                        burial.cells.stream().allMatch(cell -> isOn(size, cell)),
                        "your distances lead to a place outside the field.");
            }
            if (burial.hunt.game().hasSeed() && burial.cells.size() < size.area() / 2) {
                List<Cell> drawn = drawn(burial.hunt);
                String words = "your treasure is not where the seed puts it, at %s.";
                evidence.expect(
                        Rule.DICE,
                        burial.step(),
                        usesTheDraw || burial.cells.containsAll(drawn),
                        words,
                        Cell.names(drawn));
                evidence.forbid(
                        BURY, burial.step(), usesTheDraw && !burial.cells.containsAll(drawn), words, Cell.names(drawn));
            }
        }
    }

    /** Whether the column or the row is always the first draw, divided by the width or the height or what is left of that. */
    private static boolean usesTheDraw(List<Burial> known) {
        List<ToIntBiFunction<Integer, Size>> sums = List.of(
                (draw, size) -> draw % size.width(),
                (draw, size) -> draw / size.width(),
                (draw, size) -> draw % size.height(),
                (draw, size) -> draw / size.height());
        List<ToIntFunction<Cell>> parts =
                List.of(Cell::column, Cell::row, cell -> cell.column() - 1, cell -> cell.column() + 1);
        return known.size() >= ENOUGH_GAMES
                && sums.stream()
                        .anyMatch(sum -> parts.stream()
                                .anyMatch(part -> known.stream().allMatch(burial -> {
                                    int due = sum.applyAsInt(
                                            burial.hunt
                                                    .game()
                                                    .draws(burial.hunt.size().area())
                                                    .next(),
                                            burial.hunt.size());
                                    return burial.cells.stream().anyMatch(cell -> part.applyAsInt(cell) == due);
                                })));
    }

    /** Where the seed puts the treasures. */
    private static List<Cell> drawn(SeenHunt hunt) {
        Iterator<Integer> draws = hunt.game().draws(hunt.size().area());
        return Stream.generate(draws::next)
                .distinct()
                .limit(hunt.treasures())
                .map(hunt.size()::cell)
                .toList();
    }

    /** Whether a cell, which may be left of the field or above it, is on it. */
    private static boolean isOn(Size size, Cell cell) {
        return cell.column() >= 0 && cell.row() >= 0 && size.contains(cell);
    }
}
