package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.ALL_FIVE;
import static dev.labarcade.coursework.explorer.ExplorerRules.COUNT;
import static dev.labarcade.coursework.explorer.ExplorerRules.TREASURES;
import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Rule 5 and the counting: each treasure is announced at its place, and counts once. */
final class TreasureRules {
    /** Walks that have seen this many cells have looked everywhere, even if the world's edges are one too near. */
    private static final int EVERYWHERE = 19 * 19;

    private final List<ObservedWalk> walks;
    private final Evidence evidence;
    private final List<ObservedWalk.Move> visits;
    private final boolean hasLookedEverywhere;

    /** Where the fixed world has a treasure of the student's own. One of these is the fifth, and any others do not count. */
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
        visits.forEach(this::announces);
        // One of the four that is both misplaced and reworded looks like a further treasure of the student's own.
        boolean isUnclearWhichCount =
                ownPlaces.size() > 1 && (evidence.isBroken(TREASURES) || evidence.isInDoubt(TREASURES));
        for (ObservedWalk walk : walks) {
            if (walk.visits().stream()
                    .anyMatch(visit -> visit.announcesOwn() ? isUnclearWhichCount : mayHideATreasure(visit))) {
                evidence.doubt(List.of(COUNT, ALL_FIVE));
            } else {
                counts(walk);
            }
        }
    }

    private void announces(ObservedWalk.Move visit) {
        ObservedStep step = visit.step();
        Treasure due = visit.due().orElse(null);
        if (due != null && due != Treasure.EGG) {
            evidence.expectValue(TREASURES, step, FOUND, "treasure", due);
            evidence.expectMessage(TREASURES, step, FOUND);
            return;
        }
        if (visit.announcesOwn() || visit.world().placeOf(Treasure.EGG).equals(visit.to())) {
            evidence.of(step).leaveToStudent(List.of());
        }
        evidence.doubtIfExtraLine(step, TREASURES);
        if (visit.named().isPresent()) {
            evidence.fail(
                    TREASURES,
                    step,
                    "the program announces that treasure at %s.",
                    visit.to().text());
        } else if (visit.announcesOwn()) {
            evidence.chose(
                    TREASURES,
                    step.find(FOUND).orElseGet(() -> visit.own().get(0)).textInBox());
            evidence.credit(TREASURES, step);
        } else if (!step.template(FOUND.key()).text().isEmpty()) {
            hasNoFifth(visit);
        }
    }

    /** A step that announces nothing must not be at the fifth treasure, and the fifth must be somewhere. */
    private void hasNoFifth(ObservedWalk.Move visit) {
        if (visit.due().isPresent() || ownPlaces.equals(Set.of(visit.to()))) {
            evidence.expectPrinted(TREASURES, visit.step(), false, "the program does not announce its fifth treasure.");
        } else if (ownPlaces.isEmpty()
                && hasLookedEverywhere
                && !visit.world().isRandom()
                && visit.to().equals(Treasure.EGG.position())) {
            boolean mayHaveOne = visits.stream().anyMatch(this::mayHideATreasure);
            evidence.forbid(TREASURES, visit.step(), !mayHaveOne, "there is no fifth treasure, here or anywhere else.");
        }
    }

    /** Whether a step has an unread line at a place where no treasure is known. */
    private boolean mayHideATreasure(ObservedWalk.Move visit) {
        return visit.due().isEmpty() && evidence.of(visit.step()).hasExtraLine();
    }

    /**
     * Follows the number of treasures found. It is at least those that the program announced, and at most those that the
     * player stepped onto. The two differ only if an announcement is missing, or the program has further treasures.
     */
    private void counts(ObservedWalk walk) {
        Set<Treasure> atLeast = EnumSet.noneOf(Treasure.class);
        Set<Treasure> atMost = EnumSet.noneOf(Treasure.class);
        Set<Position> ownFound = new HashSet<>();
        boolean isComplete = false;
        for (ObservedWalk.Move visit : walk.visits()) {
            ObservedStep step = visit.step();
            visit.due().ifPresent(atMost::add);
            if (visit.named().isPresent()) {
                atLeast.add(visit.named().get());
            } else if (visit.due().isPresent()
                    && (visit.announcesOwn() || evidence.of(step).hasUnread())) {
                atLeast.add(visit.due().get());
            } else if (ownPlaces.contains(visit.to())) {
                atMost.add(Treasure.EGG);
                ownFound.add(visit.to());
                if (ownFound.equals(ownPlaces) && (hasLookedEverywhere || step.has(FOUND))) {
                    atLeast.add(Treasure.EGG);
                }
            }
            atMost.addAll(atLeast);
            int found = step.has(FOUND_ALL) ? atMost.size() : atLeast.size();
            announcesAllFive(step, !isComplete && found == Treasure.COUNT);
            isComplete |= found == Treasure.COUNT;
        }
        walk.farewell().ifPresent(step -> countsInItsFarewell(step, atLeast.size(), atMost.size()));
    }

    private void announcesAllFive(ObservedStep step, boolean isDue) {
        if (isDue) {
            evidence.of(step).leaveToStudent(List.of());
            evidence.expectMessage(ALL_FIVE, step, FOUND_ALL);
        } else {
            evidence.forbidMessage(ALL_FIVE, step, "the program announces all five at the wrong time.", FOUND_ALL);
        }
    }

    /** A count of 0 does not show that the program counts. */
    private void countsInItsFarewell(ObservedStep step, int atLeast, int atMost) {
        evidence.of(step).leaveToStudent(List.of());
        int said = step.find(FAREWELL)
                .flatMap(farewell -> farewell.number("count"))
                .orElse(-1);
        if (said != 0 || atLeast > 0) {
            evidence.expectValue(COUNT, step, FAREWELL, "count", said >= atLeast && said <= atMost ? said : atLeast);
        }
    }
}
