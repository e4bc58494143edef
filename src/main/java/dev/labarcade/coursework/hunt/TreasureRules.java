package dev.labarcade.coursework.hunt;

import static dev.labarcade.coursework.hunt.HuntRules.BURY;
import static dev.labarcade.coursework.hunt.HuntRules.DIG;
import static dev.labarcade.coursework.hunt.HuntRules.DISTANCE;
import static dev.labarcade.coursework.hunt.HuntRules.HIT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that the seed, the printed distances and the successful dig all agree about where the treasure lies. */
record TreasureRules(List<ObservedHunt> hunts, Evidence evidence) {
    private static final String NOT_AS_DRAWN = "the treasure is not where the seed puts it, at %s.";

    /** The number of distances, measured from different cells, that it takes to locate a treasure. */
    private static final int DISTANCES_TO_FIX_A_PLACE = 3;

    void check() {
        if (evidence.isInDoubt(Rule.DICE)) {
            // The checker abandoned some games at lines that it did not recognise, so it may have seen only a few
            // finds. A few finds could match the seed by luck, so the treasures' places are not checked.
            return;
        }
        boolean hasSeeds = hunts.stream().allMatch(hunt -> hunt.game().hasSeed());
        if (hasSeeds && (hitsAreAsDrawn() || distancesAreAsDrawn())) {
            hunts.forEach(this::checkAgainstTheSeed);
        } else if (evidence.isInDoubt(DISTANCE)) {
            // A treasure found in an unexpected cell has two possible causes: wrong random numbers, or a wrong test for
            // a hit. The printed distances would tell the two apart, but the checker could not read them.
            evidence.doubt(List.of(BURY, HIT, Rule.DICE));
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
     * Checks a hunt's distances and finds against the cells in which the seed buries the treasures. Use this method
     * only for a program that uses the assignment's random number generator.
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
     * Checks the hunts when the seed does not tell where the program buried its treasures. Each treasure is assumed to
     * lie where the program reports finding it. In a hunt with no find, the printed distances locate the treasure.
     */
    private void checkWithoutTheSeed() {
        List<ObservedHunt> won = hunts.stream().filter(ObservedHunt::isWon).toList();
        List<ObservedHunt> unwon = hunts.stream()
                .filter(hunt -> hunt.treasures() == 1 && !hunt.isWon())
                .toList();
        if (findsAwayFromItsDistances(won)) {
            evidence.note(
                    "The distances lead to one cell, and the program finds its treasure at another. A person must see which is right.");
            evidence.doubt(List.of(DISTANCE, HIT));
        } else {
            won.forEach(hunt -> checkDistances(hunt, hunt.hits()));
        }
        for (ObservedHunt hunt : won) {
            evidence.credit(BURY, hunt.start());
            checkPlaceIsDrawn(hunt, hunt.hits());
        }
        unwon.forEach(this::checkDistancesAgree);
        boolean distancesHold = !evidence.isBroken(DISTANCE) && !evidence.isInDoubt(DISTANCE);
        for (ObservedHunt hunt : unwon) {
            if (distancesHold && !hunt.measured().isEmpty()) {
                checkWhereDistancesLead(hunt);
            } else if (hunt.size().cells().stream().allMatch(hunt::hasTried)) {
                Rule rule = won.isEmpty() ? HIT : BURY;
                evidence.fail(rule, hunt.lastStep(), "every cell is dug, and the program has found nothing.");
            }
        }
        if (!distancesHold && hunts.stream().anyMatch(ObservedHunt::refusesACell)) {
            // A treasure that was never found may be outside the field, or in a cell where the program wrongly refuses
            // to dig. Only the printed distances could tell these cases apart, and this program's distances are
            // unreliable.
            evidence.doubt(List.of(BURY));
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
     * Checks that the distances printed in a hunt with no find all point to one cell. If no cell fits and only one hunt
     * was played, each distance is checked against the treasure's cell as computed from the seed.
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
     * Returns the cells to consider when locating the treasure from the printed distances. Cells outside the field are
     * included, because a faulty program may bury its treasure there. They are left out if only one hunt was played and
     * it printed fewer than three distances, because that is too little to locate a treasure.
     */
    private List<Cell> whereToLook(ObservedHunt hunt) {
        if (hunts.size() == 1 && hunt.measured().size() < DISTANCES_TO_FIX_A_PLACE) {
            return hunt.size().cells();
        }
        Size surroundings = new Size(3 * Size.MAX, 3 * Size.MAX);
        return surroundings.cells().stream()
                .map(cell -> new Cell(cell.column() - Size.MAX, cell.row() - Size.MAX))
                .toList();
    }
}
