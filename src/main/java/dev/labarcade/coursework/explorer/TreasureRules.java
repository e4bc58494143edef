package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.ALL_FIVE;
import static dev.labarcade.coursework.explorer.ExplorerRules.COUNT;
import static dev.labarcade.coursework.explorer.ExplorerRules.TREASURES;
import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Checks that the program announces a treasure when the player steps onto its cell. Also checks the program's count of
 * treasures found, which must not go up when the player finds the same treasure again.
 */
final class TreasureRules {
    /**
     * The whole world counts as searched once this many different cells have been visited. The world is 21 by 21, but a
     * faulty program may stop the player one cell before each edge, which leaves 19 by 19.
     */
    private static final int EVERYWHERE = 19 * 19;

    private final List<ObservedWalk> walks;
    private final Evidence evidence;
    private final List<ObservedWalk.Move> visits;
    private final boolean hasLookedEverywhere;

    /**
     * The cells at which the program announced the student's own treasure: normally one cell, but a faulty program may
     * announce it at several. The assignment defines four treasures, and each student adds a fifth at a cell of their
     * choice.
     *
     * <p>If the treasures are placed at random, the checker works out the fifth treasure's cell from the seed instead,
     * and this set stays empty.
     */
    private final Set<Position> ownPlaces = new HashSet<>();

    TreasureRules(List<ObservedWalk> walks, Evidence evidence) {
        this.walks = walks;
        this.evidence = evidence;
        this.visits = walks.stream().flatMap(walk -> walk.visits().stream()).toList();
        this.hasLookedEverywhere =
                visits.stream().map(ObservedWalk.Move::to).distinct().count() >= EVERYWHERE;
        for (ObservedWalk.Move visit : visits) {
            if (visit.announcesOwn() && !visit.world().isRandom()) {
                ownPlaces.add(visit.to());
            }
        }
    }

    void check() {
        visits.forEach(this::checkAnnouncement);
        // The assignment names four treasures, and the student invents a fifth. Suppose that the program announces an
        // unfamiliar treasure at two cells. Both may be the fifth, repeated by mistake. Or one may be a named treasure,
        // misspelt. If the checker cannot tell which, it does not judge the program's count of treasures.
        boolean isUnclearWhichCount =
                ownPlaces.size() > 1 && (evidence.isBroken(TREASURES) || evidence.isUnknown(TREASURES));
        for (ObservedWalk walk : walks) {
            boolean isCountUnknown = walk.visits().stream()
                    .anyMatch(visit -> visit.announcesOwn() ? isUnclearWhichCount : mayHideATreasure(visit));
            if (isCountUnknown) {
                evidence.markUnknown(List.of(COUNT, ALL_FIVE));
            } else {
                checkCount(walk);
            }
        }
    }

    private void checkAnnouncement(ObservedWalk.Move visit) {
        ObservedStep step = visit.step();
        StepAssertions check = evidence.at(step);
        Treasure expected = visit.expectedTreasure().orElse(null);
        if (expected != null && expected != Treasure.EGG) {
            check.expectValue(TREASURES, FOUND, "treasure", expected);
            check.expectMessage(TREASURES, FOUND);
            return;
        }
        if (visit.announcesOwn() || visit.world().placeOf(Treasure.EGG).equals(visit.to())) {
            evidence.of(step).leaveToStudent(List.of());
        }
        check.markUnknownIfExtraLine(TREASURES);
        if (visit.namedTreasure().isPresent()) {
            evidence.fail(
                    TREASURES,
                    step,
                    "the program announces that treasure at %s.",
                    visit.to().text());
        } else if (visit.announcesOwn()) {
            OutputItem announcement =
                    step.find(FOUND).orElseGet(() -> visit.own().get(0));
            evidence.addChoice(TREASURES, announcement.textInBox());
            evidence.credit(TREASURES, step);
        } else if (!step.template(FOUND.key()).text().isEmpty()) {
            checkSilentVisit(visit);
        }
    }

    /**
     * Checks a move after which the program announced no treasure. The assignment defines four treasures, and each
     * student must add a fifth. The check fails if the seed or another visit shows that the fifth is at this cell. This
     * method also reports a program that has no fifth treasure at all.
     */
    private void checkSilentVisit(ObservedWalk.Move visit) {
        ObservedStep step = visit.step();
        boolean lacksAFifth = ownPlaces.isEmpty() && hasLookedEverywhere;
        boolean isAtTheExample = !visit.world().isRandom() && visit.to().equals(Treasure.EGG.position());
        if (visit.expectedTreasure().isPresent() || ownPlaces.equals(Set.of(visit.to()))) {
            // The player has stepped onto the student's own treasure, but the program did not say so.
            evidence.at(step).expectPrinted(TREASURES, false, "the program does not announce its fifth treasure.");
        } else if (lacksAFifth && isAtTheExample) {
            // The player has searched the whole world without finding a fifth treasure. A failure needs a location, so
            // report it at the cell where the assignment's example has its fifth treasure. Do not report it if some
            // unrecognised line could be the treasure's message.
            boolean mayHaveOne = visits.stream().anyMatch(this::mayHideATreasure);
            evidence.at(step).forbid(TREASURES, !mayHaveOne, "there is no fifth treasure, here or anywhere else.");
        }
    }

    /**
     * Returns whether the reply to this move may announce a treasure in words that the checker does not recognise. Each
     * student makes up one treasure, with any message and at any cell. So an unexplained line could be that message,
     * even where the checker expects no treasure.
     */
    private boolean mayHideATreasure(ObservedWalk.Move visit) {
        return visit.expectedTreasure().isEmpty() && evidence.of(visit.step()).hasExtraLine();
    }

    /**
     * Checks the program's count of the treasures found. The program must congratulate the player on the move that
     * finds the last of the five treasures, and on no other move. Its goodbye message must say how many were found.
     */
    private void checkCount(ObservedWalk walk) {
        Set<Treasure> atLeast = EnumSet.noneOf(Treasure.class);
        Set<Treasure> atMost = EnumSet.noneOf(Treasure.class);
        Set<Position> ownFound = new HashSet<>();
        boolean isComplete = false;
        for (ObservedWalk.Move visit : walk.visits()) {
            ObservedStep step = visit.step();
            visit.expectedTreasure().ifPresent(atMost::add);
            boolean mayAnnounce = visit.announcesOwn() || evidence.of(step).hasUnrecognisedLine();
            if (visit.namedTreasure().isPresent()) {
                atLeast.add(visit.namedTreasure().get());
            } else if (visit.expectedTreasure().isPresent() && mayAnnounce) {
                atLeast.add(visit.expectedTreasure().get());
            } else if (ownPlaces.contains(visit.to())) {
                atMost.add(Treasure.EGG);
                ownFound.add(visit.to());
                boolean mustIncludeTheFifth = hasLookedEverywhere || step.has(FOUND);
                if (ownFound.equals(ownPlaces) && mustIncludeTheFifth) {
                    atLeast.add(Treasure.EGG);
                }
            }
            atMost.addAll(atLeast);
            int found = step.has(FOUND_ALL) ? atMost.size() : atLeast.size();
            checkAllFive(step, !isComplete && found == Treasure.COUNT);
            isComplete |= found == Treasure.COUNT;
        }
        // The player may have stepped onto a treasure that the program did not announce. The program's count may
        // include that treasure or leave it out.
        walk.farewell().ifPresent(step -> checkFarewell(step, atLeast.size(), atMost.size()));
    }

    private void checkAllFive(ObservedStep step, boolean isExpected) {
        if (isExpected) {
            evidence.of(step).leaveToStudent(List.of());
            evidence.at(step).expectMessage(ALL_FIVE, FOUND_ALL);
        } else {
            evidence.at(step).forbidMessage(ALL_FIVE, "the program announces all five at the wrong time.", FOUND_ALL);
        }
    }

    /**
     * Checks the treasure count in the goodbye message. A correct count of 0 is not enough to pass the rule, because a
     * program that never counts would print 0 too.
     */
    private void checkFarewell(ObservedStep step, int atLeast, int atMost) {
        evidence.of(step).leaveToStudent(List.of());
        int said = step.number(FAREWELL, "count").orElse(-1);
        if (said != 0 || atLeast > 0) {
            evidence.at(step).expectValue(COUNT, FAREWELL, "count", said >= atLeast && said <= atMost ? said : atLeast);
        }
    }
}
