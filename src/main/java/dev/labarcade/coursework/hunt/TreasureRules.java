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

/** The rules about where the treasure lies: the seed puts it there, the distances lead there, and a dig there finds it. */
record TreasureRules(List<ObservedHunt> hunts, Evidence evidence) {
    private static final String NOT_AS_DRAWN = "the treasure is not where the seed puts it, at %s.";

    /** Distances from this many cells can lead to just one place. */
    private static final int DISTANCES_TO_FIX_A_PLACE = 3;

    void check() {
        if (evidence.isInDoubt(Rule.DICE)) {
            // Games were lost at unread lines, and the few finds that are left could agree with the seed by luck.
            return;
        }
        if (hunts.stream().allMatch(hunt -> hunt.game().hasSeed()) && (hitsAreAsDrawn() || distancesAreAsDrawn())) {
            hunts.forEach(this::checkAgainstTheSeed);
        } else if (evidence.isInDoubt(DISTANCE)) {
            // Without the distances, a find in another place may be the fault of the dice or of the test for a hit.
            evidence.doubt(List.of(BURY, HIT, Rule.DICE));
        } else {
            checkAgainstItself();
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

    /** The program has our dice, so its treasures are known. */
    private void checkAgainstTheSeed(ObservedHunt hunt) {
        List<Cell> buried = new ArrayList<>(hunt.drawn());
        measures(hunt, buried);
        for (ObservedHunt.Try dig : hunt.tries()) {
            if (buried.remove(dig.cell())) {
                evidence.forbid(HIT, dig.step(), !dig.isHit(), "the program finds nothing where the treasure lies.");
            } else {
                evidence.forbid(HIT, dig.step(), dig.isHit(), "the program finds a treasure where none lies.");
            }
        }
        evidence.credit(Rule.DICE, hunt.start());
        evidence.credit(BURY, hunt.start());
    }

    /** With other dice, the treasure is where the program finds it, or else where its distances lead. */
    private void checkAgainstItself() {
        List<ObservedHunt> won = hunts.stream().filter(ObservedHunt::isWon).toList();
        List<ObservedHunt> unwon = hunts.stream()
                .filter(hunt -> hunt.treasures() == 1 && !hunt.isWon())
                .toList();
        if (findsAwayFromItsDistances(won)) {
            evidence.note(
                    "The distances lead to one cell, and the program finds its treasure at another. A person must see which is right.");
            evidence.doubt(List.of(DISTANCE, HIT));
        } else {
            won.forEach(hunt -> measures(hunt, hunt.hits()));
        }
        for (ObservedHunt hunt : won) {
            evidence.credit(BURY, hunt.start());
            liesAsDrawn(hunt, hunt.hits());
        }
        unwon.forEach(this::measuresToOnePlace);
        boolean distancesHold = !evidence.isBroken(DISTANCE) && !evidence.isInDoubt(DISTANCE);
        for (ObservedHunt hunt : unwon) {
            if (distancesHold && !hunt.measured().isEmpty()) {
                liesWhereItsDistancesLead(hunt);
            } else if (hunt.size().cells().stream().allMatch(hunt::hasTried)) {
                Rule rule = won.isEmpty() ? HIT : BURY;
                evidence.fail(rule, hunt.lastStep(), "every cell is dug, and the program has found nothing.");
            }
        }
        if (!distancesHold && hunts.stream().anyMatch(ObservedHunt::refusesACell)) {
            // The field cannot be dug up whole, and nothing else shows where a treasure that is never found lies.
            evidence.doubt(List.of(BURY));
        }
    }

    private boolean findsAwayFromItsDistances(List<ObservedHunt> won) {
        boolean findsElsewhere = false;
        for (ObservedHunt hunt : won) {
            List<Cell> places = hunt.placesAtItsDistances(hunt.size().cells());
            if (hunt.treasures() > 1 || places.isEmpty()) {
                return false;
            }
            findsElsewhere |= hunt.measured().size() >= DISTANCES_TO_FIX_A_PLACE && !places.containsAll(hunt.hits());
        }
        return findsElsewhere;
    }

    /** Each distance is right for the nearest of these treasures that is not yet found. */
    private void measures(ObservedHunt hunt, List<Cell> treasures) {
        hunt.distancesTo(treasures)
                .forEach((miss, due) -> evidence.expectValue(DISTANCE, miss.step(), HuntMessage.MISS, "distance", due));
    }

    private void liesAsDrawn(ObservedHunt hunt, List<Cell> places) {
        if (hunt.game().hasSeed() && !places.containsAll(hunt.drawn())) {
            evidence.fail(Rule.DICE, hunt.lastStep(), NOT_AS_DRAWN, Cell.names(hunt.drawn()));
        }
    }

    /** Without a find, the distances must still lead to some place. A lone game whose distances lead nowhere is held to its seed. */
    private void measuresToOnePlace(ObservedHunt hunt) {
        List<ObservedHunt.Try> misses = hunt.measured();
        boolean leadsSomewhere = !hunt.placesAtItsDistances(whereToLook(hunt)).isEmpty();
        if (!leadsSomewhere && hunts.size() == 1 && hunt.game().hasSeed()) {
            measures(hunt, hunt.drawn());
        } else if (!leadsSomewhere || misses.size() >= DISTANCES_TO_FIX_A_PLACE) {
            ObservedStep last = misses.get(misses.size() - 1).step();
            evidence.expect(DISTANCE, last, leadsSomewhere, "no cell lies at these distances, to two decimals.");
        }
    }

    private void liesWhereItsDistancesLead(ObservedHunt hunt) {
        ObservedStep step = hunt.lastStep();
        List<Cell> places = hunt.placesAtItsDistances(hunt.size().cells());
        if (places.size() <= 1 && !evidence.isBroken(DIG)) {
            evidence.expect(BURY, step, !places.isEmpty(), "the distances lead to a place outside the field.");
        }
        liesAsDrawn(hunt, places);
        for (ObservedHunt.Try miss : hunt.measured()) {
            if (places.equals(List.of(miss.cell()))) {
                evidence.fail(HIT, miss.step(), "the program finds nothing there, although its distance is 0.");
            }
        }
    }

    /** A treasure that is buried wrongly may lie outside the field. One or two distances in a lone game cannot show that. */
    private List<Cell> whereToLook(ObservedHunt hunt) {
        if (hunts.size() == 1 && hunt.measured().size() < DISTANCES_TO_FIX_A_PLACE) {
            return hunt.size().cells();
        }
        return new Size(3 * Size.MAX, 3 * Size.MAX)
                .cells().stream()
                        .map(cell -> new Cell(cell.column() - Size.MAX, cell.row() - Size.MAX))
                        .toList();
    }
}
