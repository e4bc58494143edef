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
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The extra with a random world. Only the seed says where its treasures are, so these rules need our dice. */
record RandomWorldRules(List<ObservedWalk> walks, Evidence evidence) {
    private static final String NEEDS_OUR_DICE =
            "The rules about a random world's treasures can be judged only with a seed, and with our dice.";

    /** Returns the walks whose treasures are known to lie where the seed says. */
    List<ObservedWalk> check() {
        if (!walks.get(0).game().hasSeed() || evidence.isBroken(MOVES)) {
            evidence.note(NEEDS_OUR_DICE);
            return List.of();
        }
        List<ObservedWalk> plain = walks.stream()
                .filter(walk -> walk.world().draws() == Treasure.COUNT)
                .toList();
        plain.forEach(walk -> liesAsDrawn(Rule.DICE, walk));
        boolean hasUnreadFinds = !evidence.isKept(Rule.DICE)
                && walks.stream().flatMap(walk -> walk.visits().stream()).anyMatch(this::mayAnnounceUnread);
        if (evidence.isBroken(Rule.DICE) || hasUnreadFinds) {
            evidence.note(NEEDS_OUR_DICE);
            if (evidence.isBroken(Rule.DICE)) {
                walks.forEach(this::allowsAFifthAnywhere);
            }
            evidence.doubt(List.of(TREASURES, COUNT, ALL_FIVE, DISTANCE, REDRAW, Rule.DICE));
            return List.of();
        }
        walks.stream().filter(walk -> walk.world().draws() > Treasure.COUNT).forEach(walk -> liesAsDrawn(REDRAW, walk));
        if (evidence.isBroken(REDRAW)) {
            walks.stream().filter(walk -> walk.world().draws() > Treasure.COUNT).forEach(this::allowsAFifthAnywhere);
        }
        List<ObservedWalk> judged = evidence.isBroken(REDRAW) ? plain : walks;
        judged.forEach(this::tellsTheDistance);
        return judged;
    }

    /** Where the treasures do not lie as drawn, the student's own may be at the place that was drawn for another. */
    private void allowsAFifthAnywhere(ObservedWalk walk) {
        for (ObservedWalk.Move visit : walk.visits()) {
            evidence.of(visit.step()).leaveToStudent(ExtraTreasureFinder.in(visit.step(), true));
        }
    }

    private boolean mayAnnounceUnread(ObservedWalk.Move visit) {
        return !visit.own().isEmpty()
                || (evidence.of(visit.step()).hasUnread() && !visit.step().has(ExplorerMessage.FOUND));
    }

    /** Checks that the treasures are where the seed puts them. A program that never draws again leaves the last place empty. */
    private void liesAsDrawn(Rule rule, ObservedWalk walk) {
        World world = walk.world();
        for (ObservedWalk.Move visit : walk.visits()) {
            ObservedStep step = visit.step();
            if (visit.named().isPresent()) {
                evidence.expect(
                        rule,
                        step,
                        world.placeOf(visit.named().get()).equals(visit.to()),
                        "the program has that treasure at %s, where the seed does not put it.",
                        visit.to().text());
            } else if (rule.equals(REDRAW) && visit.to().equals(world.placeOf(Treasure.EGG))) {
                evidence.expectPrinted(
                        rule,
                        step,
                        visit.announcesOwn(),
                        "the program has no treasure here. A cell that is the start, or is taken, must be drawn again.");
                return;
            }
        }
    }

    private void tellsTheDistance(ObservedWalk walk) {
        List<Position> left = new ArrayList<>(walk.world().places());
        tellsTheDistance(walk.game().opening(), Position.START, left);
        for (ObservedWalk.Move visit : walk.visits()) {
            left.remove(visit.to());
            tellsTheDistance(visit.step(), visit.to(), left);
        }
    }

    private void tellsTheDistance(ObservedStep step, Position here, List<Position> left) {
        if (left.isEmpty()) {
            evidence.forbidMessage(
                    DISTANCE,
                    step,
                    "the program tells a distance, although no treasure is left.",
                    ExplorerMessage.DISTANCE);
            return;
        }
        int nearest = Collections.min(left.stream().map(here::stepsTo).toList());
        evidence.expectValue(DISTANCE, step, ExplorerMessage.DISTANCE, "distance", nearest);
        evidence.expectMessage(DISTANCE, step, ExplorerMessage.DISTANCE);
    }
}
