package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.ALL_FIVE;
import static dev.labarcade.coursework.explorer.ExplorerRules.COUNT;
import static dev.labarcade.coursework.explorer.ExplorerRules.DISTANCE;
import static dev.labarcade.coursework.explorer.ExplorerRules.MOVES;
import static dev.labarcade.coursework.explorer.ExplorerRules.REDRAW;
import static dev.labarcade.coursework.explorer.ExplorerRules.TREASURES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Checks the optional feature that places the treasures at random. The checker works out the treasures' places from the
 * seed. So the feature can be judged only if the program uses the assignment's random number generator.
 */
record RandomWorldRules(List<ObservedWalk> walks, Evidence evidence) {
    private static final String NEEDS_SEEDED_DICE =
            "The rules about a random world's treasures can be judged only with a seed, and with our dice.";
    private static final String MISPLACED = "the program has that treasure at %s, where the seed does not put it.";
    private static final String NOT_REDRAWN =
            "the program has no treasure here. A cell that is the start, or is taken, must be drawn again.";

    /**
     * Checks that the treasures lie in the cells predicted from the seed. Then checks the printed distances and the
     * treasure announcements, except in test runs for which that prediction cannot be trusted.
     */
    void check() {
        if (!walks.get(0).game().hasSeed() || evidence.isBroken(MOVES)) {
            evidence.note(NEEDS_SEEDED_DICE);
            return;
        }
        List<ObservedWalk> withoutRedraw = walks.stream()
                .filter(walk -> walk.world().draws() == Treasure.COUNT)
                .toList();
        withoutRedraw.forEach(walk -> checkPlaces(Rule.DICE, walk));
        boolean hasUnrecognisedFinds = !evidence.isKept(Rule.DICE)
                && walks.stream().flatMap(walk -> walk.visits().stream()).anyMatch(this::mayAnnounceUnrecognised);
        if (evidence.isBroken(Rule.DICE) || hasUnrecognisedFinds) {
            evidence.note(NEEDS_SEEDED_DICE);
            if (evidence.isBroken(Rule.DICE)) {
                walks.forEach(this::allowOwnTreasureAnywhere);
            }
            evidence.markUnknown(List.of(TREASURES, COUNT, ALL_FIVE, DISTANCE, REDRAW, Rule.DICE));
            return;
        }
        List<ObservedWalk> withRedraw = walks.stream()
                .filter(walk -> walk.world().draws() > Treasure.COUNT)
                .toList();
        withRedraw.forEach(walk -> checkPlaces(REDRAW, walk));
        if (evidence.isBroken(REDRAW)) {
            withRedraw.forEach(this::allowOwnTreasureAnywhere);
        }
        List<ObservedWalk> judged = evidence.isBroken(REDRAW) ? withoutRedraw : walks;
        judged.forEach(this::checkDistance);
        new TreasureRules(judged, evidence).check();
    }

    /**
     * Accepts the message for the treasure that the student invented, wherever the player finds it. Call this method
     * when the checker cannot predict that treasure's cell. Otherwise the message would count as unrecognised output.
     */
    private void allowOwnTreasureAnywhere(ObservedWalk walk) {
        for (ObservedWalk.Move visit : walk.visits()) {
            evidence.of(visit.step()).leaveToStudent(OwnTreasureMessageFinder.in(visit.step(), true));
        }
    }

    private boolean mayAnnounceUnrecognised(ObservedWalk.Move visit) {
        return !visit.own().isEmpty()
                || (evidence.of(visit.step()).hasUnrecognisedLine()
                        && !visit.step().has(ExplorerMessage.FOUND));
    }

    /** Checks that the program puts its treasures in the cells that the checker predicts from the random seed. */
    private void checkPlaces(Rule rule, ObservedWalk walk) {
        World world = walk.world();
        for (ObservedWalk.Move visit : walk.visits()) {
            ObservedStep step = visit.step();
            if (visit.namedTreasure().isPresent()) {
                Position drawn = world.placeOf(visit.namedTreasure().get());
                String shown = visit.to().text();
                evidence.at(step).expect(rule, drawn.equals(visit.to()), MISPLACED, shown);
            } else if (rule.equals(REDRAW) && visit.to().equals(world.placeOf(Treasure.EGG))) {
                // The program places five treasures by drawing random cells. It must draw again if it gets the starting
                // cell or an occupied cell, and that happens with this seed. The player is now on the last cell drawn.
                // A program that draws only five times never gets this cell, so it has no treasure here.
                evidence.at(step).expectPrinted(rule, visit.announcesOwn(), NOT_REDRAWN);
                return;
            }
        }
    }

    private void checkDistance(ObservedWalk walk) {
        List<Position> left = new ArrayList<>(walk.world().places());
        checkDistance(walk.game().opening(), Position.START, left);
        for (ObservedWalk.Move visit : walk.visits()) {
            left.remove(visit.to());
            checkDistance(visit.step(), visit.to(), left);
        }
    }

    private void checkDistance(ObservedStep step, Position here, List<Position> left) {
        StepAssertions check = evidence.at(step);
        if (left.isEmpty()) {
            check.forbidMessage(
                    DISTANCE, "the program tells a distance, although no treasure is left.", ExplorerMessage.DISTANCE);
            return;
        }
        int nearest = Collections.min(left.stream().map(here::stepsTo).toList());
        check.expectValue(DISTANCE, ExplorerMessage.DISTANCE, "distance", nearest);
        check.expectMessage(DISTANCE, ExplorerMessage.DISTANCE);
    }
}
