package dev.labarcade.coursework.birds;

import static dev.labarcade.coursework.birds.BirdsRules.CAT;
import static dev.labarcade.coursework.birds.BirdsRules.LANDING;
import static dev.labarcade.coursework.birds.BirdsRules.LEAVING;
import static dev.labarcade.coursework.birds.BirdsRules.SCARING;
import static dev.labarcade.coursework.birds.BirdsRules.TURNING;
import static dev.labarcade.coursework.checks.Rule.DICE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Step 5: how the birds come, go, turn and flee. */
final class PerchRules {
    /** With this many chances of one in eight or nine, fair dice miss them all less than once in ten million games. */
    private static final int ENOUGH_CHANCES = 150;

    private static final String NEW_BIRD_LOOKS_LEFT =
            "the new bird on perch %d looks left. It lands looking left and then turns, so it should look right.";

    private final Stage stage;
    private final Evidence evidence;
    private final List<ObservedFrame> all;

    /** The frames in which the cat plays no part. */
    private final List<ObservedFrame> calm;

    /** Whether the birds come where the seed says, or go where it says. Each frame is then held to the seed's draws. */
    private final boolean hasOurDice;

    PerchRules(Stage stage, List<ObservedFrame> frames, Evidence evidence) {
        this.stage = stage;
        this.evidence = evidence;
        this.all = frames;
        this.calm = frames.stream().filter(frame -> frame.isCalm(stage)).toList();
        boolean hasNoBird = frames.stream().allMatch(frame -> frame.tree().birds() == 0);
        this.hasOurDice = frames.stream().allMatch(ObservedFrame::hasSeed)
                && (hasNoBird
                        || alwaysAsDrawn(ObservedFrame::arrivals, ObservedFrame::landing)
                        || alwaysAsDrawn(ObservedFrame::departures, ObservedFrame::leaving));
    }

    private boolean alwaysAsDrawn(Function<ObservedFrame, List<Integer>> events, ToIntFunction<ObservedFrame> drawn) {
        List<ObservedFrame> frames =
                calm.stream().filter(frame -> !events.apply(frame).isEmpty()).toList();
        return !frames.isEmpty()
                && frames.stream().allMatch(frame -> events.apply(frame).contains(drawn.applyAsInt(frame)));
    }

    void check() {
        long drawings = calm.stream()
                .map(frame -> frame.step().boards().get(0).text())
                .distinct()
                .count();
        if (drawings > 2 && all.stream().allMatch(frame -> frame.tree().birds() == 0)) {
            evidence.note("The tree changes, but no bird in it is <o) or (o>, so the birds could not be judged.");
            evidence.doubt(List.of(LANDING, LEAVING, TURNING, SCARING, DICE));
            return;
        }
        calm.stream().filter(ObservedFrame::hasSeed).forEach(this::drawsFromTheSeed);
        birdsLeave();
        birdsLand(LANDING, calm.stream().filter(frame -> !frame.catHasCome()).toList());
        birdsTurn();
        if (stage.takesCatCommand()) {
            int mostLeaving =
                    calm.stream().mapToInt(frame -> frame.departures().size()).reduce(1, Math::max);
            all.forEach(frame -> birdsFlee(frame, frame.departures().size() > mostLeaving));
            if (!evidence.isBroken(LANDING)) {
                birdsLand(
                        stage.catScaresBirds() ? SCARING : CAT,
                        calm.stream().filter(ObservedFrame::catHasCome).toList());
            }
        }
    }

    private void drawsFromTheSeed(ObservedFrame frame) {
        ObservedStep step = frame.step();
        if (!frame.arrivals().isEmpty()) {
            boolean isDrawn = hasOurDice || frame.arrivals().contains(frame.landing());
            evidence.expect(DICE, step, isDrawn, "a bird lands, but not on perch %d.", frame.landing());
        }
        if (!frame.departures().isEmpty()) {
            boolean isDrawn = hasOurDice || frame.departures().contains(frame.leaving());
            evidence.expect(DICE, step, isDrawn, "a bird leaves, but not from perch %d.", frame.leaving());
        }
    }

    /** Step 5a: at most one bird comes, and in time one comes to each perch. */
    private void birdsLand(Rule rule, List<ObservedFrame> frames) {
        // If birds leave from perches that were not drawn, a bird may have landed and left unseen.
        boolean seesEachLanding =
                hasOurDice && calm.stream().allMatch(frame -> isOnly(frame.leaving(), frame.departures()));
        for (ObservedFrame frame : frames) {
            int count = frame.arrivals().size();
            if (rule.equals(LANDING) && count > 0) {
                evidence.expect(rule, frame.step(), count == 1, "%d birds land. At most one may.", count);
            }
            int perch = frame.landing();
            if (seesEachLanding && perch != frame.leaving() && !frame.hadBird(perch) && !frame.hasBird(perch)) {
                evidence.fail(rule, frame.step(), "perch %d is empty. A bird should have landed there.", perch);
            }
        }
        String never = "no bird has landed on perch %d in all this time.";
        happensInTime(rule, frames, (frame, perch) -> !frame.hadBird(perch), ObservedFrame::arrivals, never);
    }

    /** Step 5b: at most one bird goes, and in time one goes from each perch. */
    private void birdsLeave() {
        for (ObservedFrame frame : calm) {
            int count = frame.departures().size();
            if (count > 0) {
                evidence.expect(LEAVING, frame.step(), count == 1, "%d birds leave. At most one may.", count);
            }
            int perch = frame.leaving();
            if (hasOurDice && frame.hasBird(perch) && (frame.hadBird(perch) || perch == frame.landing())) {
                evidence.fail(LEAVING, frame.step(), "there is a bird on perch %d. It should have left.", perch);
            }
        }
        happensInTime(
                LEAVING,
                calm,
                ObservedFrame::hadBird,
                ObservedFrame::departures,
                "no bird has left perch %d in all this time.");
    }

    /** Whether the list has no other perch than this one. */
    private static boolean isOnly(int perch, List<Integer> perches) {
        return List.of(perch).containsAll(perches);
    }

    /** Whatever had enough chances must have happened, and on each perch. */
    private void happensInTime(
            Rule rule,
            List<ObservedFrame> frames,
            BiPredicate<ObservedFrame, Integer> isAChance,
            Function<ObservedFrame, List<Integer>> events,
            String otherwise) {
        NavigableSet<Integer> never =
                IntStream.rangeClosed(1, Tree.PERCHES).boxed().collect(Collectors.toCollection(TreeSet::new));
        frames.forEach(frame -> events.apply(frame).forEach(never::remove));
        long chances = 0;
        for (ObservedFrame frame : frames) {
            // Games may repeat each other's dice, so only the chances of one game add up.
            chances = frame.step().given().lines().size() <= 1 ? 0 : chances;
            chances +=
                    never.stream().filter(perch -> isAChance.test(frame, perch)).count();
            if (chances < ENOUGH_CHANCES) {
                continue;
            }
            if (never.size() > 1 && never.size() < Tree.PERCHES && evidence.isBroken(DICE)) {
                evidence.note(
                        "On several perches, no bird ever lands or leaves. The program's own random numbers may be the cause, so a person must look.");
                evidence.doubt(List.of(rule));
            } else {
                evidence.fail(rule, frame.step(), otherwise, never.first());
            }
            return;
        }
    }

    /** Step 5c: a bird that stays on its perch has turned its head. A bird that has just landed has turned too. */
    private void birdsTurn() {
        // If the only still heads are on the perches drawn for step 5a, that step has touched a perch that was full.
        boolean isOfLanding =
                hasOurDice && calm.stream().allMatch(frame -> isOnly(frame.landing(), frame.stillHeads()));
        Set<Integer> turning = new HashSet<>();
        Set<Integer> still = new HashSet<>();
        for (ObservedFrame frame : calm) {
            for (int perch : frame.stillHeads()) {
                evidence.fail(
                        isOfLanding ? LANDING : TURNING,
                        frame.step(),
                        "the bird on perch %d has not turned its head.",
                        perch);
                still.add(perch);
            }
            if (frame.stayers().size() > frame.stillHeads().size()) {
                evidence.credit(TURNING, frame.step());
                turning.addAll(frame.stayers());
            }
        }
        turning.removeAll(still);
        for (ObservedFrame frame : calm) {
            for (int perch : frame.arrivals()) {
                if (turning.contains(perch) && frame.tree().perch(perch) == Perch.LOOKING_LEFT) {
                    evidence.fail(LANDING, frame.step(), NEW_BIRD_LOOKS_LEFT, perch);
                }
            }
        }
    }

    /**
     * Step 5d: the birds share one frame with the cat, and are gone in the next. In stage 9 they stay.
     *
     * @param haveFled whether more birds have gone than ever leave when no cat is about
     */
    private void birdsFlee(ObservedFrame frame, boolean haveFled) {
        ObservedFrame previous = frame.previous();
        ObservedStep step = frame.step();
        boolean isEmpty = frame.tree().birds() == 0;
        if (!stage.catScaresBirds()) {
            evidence.forbid(CAT, step, haveFled, "the birds flee from the cat. At this stage they stay.");
        } else if (previous == null) {
            boolean hasBird = step.isOpening() && !isEmpty;
            evidence.forbid(SCARING, step, hasBird, "there is a bird, although the cat was here a minute ago.");
        } else if (!previous.hasCat()) {
            evidence.forbid(SCARING, step, haveFled, "the birds flee as the cat comes, which is a frame too soon.");
        } else if (isEmpty && haveFled) {
            evidence.credit(SCARING, step);
        } else if (previous.showsCat() && (previous.callsCat() || !previous.hadCat())) {
            evidence.forbid(SCARING, step, !isEmpty, "the tree is not empty a minute after the cat.");
        }
    }
}
