package dev.labarcade.coursework.hunt;

import static dev.labarcade.coursework.hunt.HuntRules.BURY;
import static dev.labarcade.coursework.hunt.HuntRules.DIG;
import static dev.labarcade.coursework.hunt.HuntRules.DISTANCE;
import static dev.labarcade.coursework.hunt.HuntRules.HIT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.FieldSize;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that the seed, the printed distances and the successful dig all agree about where the treasure lies. */
record TreasureRules(List<ObservedHunt> hunts, Evidence evidence) {
    private static final String NOT_AS_DRAWN = "the treasure is not where the seed puts it, at %s.";

    /**
     * When a dig finds nothing, the program prints how far away the treasure is. It takes this many such digs, in
     * different cells, to work out where the treasure lies.
     */
    private static final int DISTANCES_TO_FIX_A_PLACE = 3;

    void check() {
        if (evidence.isUnknown(Rule.DICE)) {
            // The checker abandoned some games because it did not recognise their output. The digs that it did see may
            // be too few to show whether the program uses the seed to place its treasures. All the checks below depend
            // on knowing that, so skip them.
            return;
        }
        boolean hasSeeds = hunts.stream().allMatch(hunt -> hunt.game().hasSeed());
        if (hasSeeds && (hitsAreAsDrawn() || distancesAreAsDrawn())) {
            hunts.forEach(this::checkAgainstTheSeed);
        } else if (evidence.isUnknown(DISTANCE)) {
            // The checker could not read the printed distances, so it does not know where the program buried the
            // treasure. It therefore cannot judge the treasure's position, or whether a dig should have found it.
            evidence.markUnknown(List.of(BURY, HIT, Rule.DICE));
        } else {
            checkWithoutTheSeed();
        }
    }

    private boolean hitsAreAsDrawn() {
        return hunts.stream().anyMatch(hunt -> !hunt.hits().isEmpty())
                && hunts.stream().allMatch(hunt -> hunt.drawn().containsAll(hunt.hits()));
    }

    private boolean distancesAreAsDrawn() {
        boolean hasMeasured = false;
        for (ObservedHunt hunt : hunts) {
            for (Map.Entry<ObservedHunt.Try, String> miss :
                    hunt.distancesTo(hunt.drawn()).entrySet()) {
                if (!miss.getKey().distance().equals(Optional.of(miss.getValue()))) {
                    return false;
                }
                hasMeasured = true;
            }
        }
        return hasMeasured;
    }

    /**
     * Computes the treasures' cells from the seed, and checks that the printed distances and the successful digs agree
     * with those cells. Use this method only for a program that uses the assignment's random number generator.
     */
    private void checkAgainstTheSeed(ObservedHunt hunt) {
        List<Cell> buried = new ArrayList<>(hunt.drawn());
        checkDistances(hunt, buried);
        for (ObservedHunt.Try dig : hunt.tries()) {
            if (buried.remove(dig.cell())) {
                evidence.at(dig.step()).forbid(HIT, !dig.isHit(), "the program finds nothing where the treasure lies.");
            } else {
                evidence.at(dig.step()).forbid(HIT, dig.isHit(), "the program finds a treasure where none lies.");
            }
        }
        evidence.credit(Rule.DICE, hunt.start());
        evidence.credit(BURY, hunt.start());
    }

    /**
     * Checks that the program does not contradict itself about where its treasures lie. For example, the distances that
     * it prints must lead to the cell where it later reports a find. This is the fallback for when the seed is unknown,
     * or the treasures are not in the cells that the checker predicts from the seed.
     */
    private void checkWithoutTheSeed() {
        List<ObservedHunt> won = hunts.stream().filter(ObservedHunt::isWon).toList();
        List<ObservedHunt> unwon = hunts.stream()
                .filter(hunt -> hunt.treasures() == 1 && !hunt.isWon())
                .toList();
        if (findsAwayFromItsDistances(won)) {
            evidence.note(
                    "The distances lead to one cell, and the program finds its treasure at another. A person must see which is right.");
            evidence.markUnknown(List.of(DISTANCE, HIT));
        } else {
            won.forEach(hunt -> checkDistances(hunt, hunt.hits()));
        }
        for (ObservedHunt hunt : won) {
            evidence.credit(BURY, hunt.start());
            checkPlaceIsDrawn(hunt, hunt.hits());
        }
        unwon.forEach(this::checkDistancesAgree);
        boolean distancesHold = !evidence.isBroken(DISTANCE) && !evidence.isUnknown(DISTANCE);
        for (ObservedHunt hunt : unwon) {
            if (distancesHold && !hunt.measured().isEmpty()) {
                checkWhereDistancesLead(hunt);
            } else if (hunt.size().cells().stream().allMatch(hunt::hasTried)) {
                Rule rule = won.isEmpty() ? HIT : BURY;
                evidence.fail(rule, hunt.lastStep(), "every cell is dug, and the program has found nothing.");
            }
        }
        if (!distancesHold && hunts.stream().anyMatch(ObservedHunt::refusesACell)) {
            // The checker cannot judge the BURY rule, which says that the treasure must be inside the grid. To find the
            // treasure, the checker must either dig every cell or follow the printed distances. Here the program
            // refuses to dig a valid cell, and the distances are wrong or unverified.
            evidence.markUnknown(List.of(BURY));
        }
    }

    private boolean findsAwayFromItsDistances(List<ObservedHunt> won) {
        boolean findsElsewhere = false;
        for (ObservedHunt hunt : won) {
            List<Cell> places = hunt.cellsMatchingDistances(hunt.size().cells());
            if (hunt.treasures() > 1 || places.isEmpty()) {
                return false;
            }
            findsElsewhere |= hunt.measured().size() >= DISTANCES_TO_FIX_A_PLACE && !places.containsAll(hunt.hits());
        }
        return findsElsewhere;
    }

    /** Checks that each miss reports the distance to the nearest treasure that is still buried. */
    private void checkDistances(ObservedHunt hunt, List<Cell> treasures) {
        hunt.distancesTo(treasures)
                .forEach((miss, expected) ->
                        evidence.at(miss.step()).expectValue(DISTANCE, HuntMessage.MISS, "distance", expected));
    }

    private void checkPlaceIsDrawn(ObservedHunt hunt, List<Cell> places) {
        if (hunt.game().hasSeed() && !places.containsAll(hunt.drawn())) {
            evidence.fail(Rule.DICE, hunt.lastStep(), NOT_AS_DRAWN, Cell.names(hunt.drawn()));
        }
    }

    /**
     * After each miss, the program prints the distance from the dug cell to the treasure. Checks that all these
     * distances could lead to the same cell. Used for a game in which the treasure was never found.
     */
    private void checkDistancesAgree(ObservedHunt hunt) {
        List<ObservedHunt.Try> misses = hunt.measured();
        boolean leadsSomewhere = !hunt.cellsMatchingDistances(whereToLook(hunt)).isEmpty();
        if (!leadsSomewhere && hunts.size() == 1 && hunt.game().hasSeed()) {
            checkDistances(hunt, hunt.drawn());
        } else if (!leadsSomewhere || misses.size() >= DISTANCES_TO_FIX_A_PLACE) {
            ObservedStep last = misses.get(misses.size() - 1).step();
            evidence.at(last).expect(DISTANCE, leadsSomewhere, "no cell lies at these distances, to two decimals.");
        }
    }

    private void checkWhereDistancesLead(ObservedHunt hunt) {
        ObservedStep step = hunt.lastStep();
        List<Cell> places = hunt.cellsMatchingDistances(hunt.size().cells());
        if (places.size() <= 1 && !evidence.isBroken(DIG)) {
            evidence.at(step).expect(BURY, !places.isEmpty(), "the distances lead to a place outside the field.");
        }
        checkPlaceIsDrawn(hunt, places);
        for (ObservedHunt.Try miss : hunt.measured()) {
            if (places.equals(List.of(miss.cell()))) {
                evidence.fail(HIT, miss.step(), "the program finds nothing there, although its distance is 0.");
            }
        }
    }

    /**
     * Returns the cells that the checker considers when it works out where the program buried the treasure. A faulty
     * program may bury it outside the grid, so the result can include the area around the grid too.
     */
    private List<Cell> whereToLook(ObservedHunt hunt) {
        if (hunts.size() == 1 && hunt.measured().size() < DISTANCES_TO_FIX_A_PLACE) {
            // With only one or two distances to go on, even wrong distances often fit some position by chance. To make
            // that less likely, consider only positions inside the grid.
            return hunt.size().cells();
        }
        FieldSize surroundings = new FieldSize(3 * FieldSize.MAX, 3 * FieldSize.MAX);
        return surroundings.cells().stream()
                .map(cell -> new Cell(cell.column() - FieldSize.MAX, cell.row() - FieldSize.MAX))
                .toList();
    }
}
