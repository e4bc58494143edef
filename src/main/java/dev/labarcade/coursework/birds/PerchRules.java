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
import dev.labarcade.coursework.checks.StepAssertions;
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

/** Checks how the birds land, leave, turn their heads and flee from the cat (step 5 of the assignment). */
final class PerchRules {
    /**
     * How many missed chances it takes to conclude that birds never land on a perch, or never leave it. An empty perch
     * has one chance per turn to gain a bird. An occupied perch has one chance per turn to lose its bird.
     *
     * <p>In a correct program, each chance succeeds with a probability of 1/8 or 1/9. The risk of missing this many by
     * bad luck is less than one in ten million.
     */
    private static final int ENOUGH_CHANCES = 150;

    private static final String NEW_BIRD_LOOKS_LEFT =
            "the new bird on perch %d looks left. It lands looking left and then turns, so it should look right.";

    private final Stage stage;
    private final Evidence evidence;
    private final List<ObservedFrame> all;

    /** The frames (pictures of the tree) in which the cat has no effect on the birds. */
    private final List<ObservedFrame> calm;

    /**
     * True if the program appears to use the assignment's random number generator. If it does, the seed predicts the
     * perch of each landing and departure. The checker assumes so when all the landings match the prediction, or when
     * all the departures do.
     */
    private final boolean followsTheSeed;

    PerchRules(Stage stage, List<ObservedFrame> frames, Evidence evidence) {
        this.stage = stage;
        this.evidence = evidence;
        this.all = frames;
        this.calm = frames.stream().filter(frame -> frame.isCalm(stage)).toList();
        boolean hasNoBird = frames.stream().allMatch(frame -> frame.tree().birds() == 0);
        boolean movesAsDrawn = alwaysAsDrawn(ObservedFrame::arrivals, ObservedFrame::landing)
                || alwaysAsDrawn(ObservedFrame::departures, ObservedFrame::leaving);
        this.followsTheSeed = frames.stream().allMatch(ObservedFrame::hasSeed) && (hasNoBird || movesAsDrawn);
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
            evidence.markUnknown(List.of(LANDING, LEAVING, TURNING, SCARING, DICE));
            return;
        }
        calm.stream().filter(ObservedFrame::hasSeed).forEach(this::checkDraws);
        checkDepartures();
        checkLandings(
                LANDING, calm.stream().filter(frame -> !frame.catHasCome()).toList());
        checkTurning();
        if (stage.takesCatCommand()) {
            int mostLeaving =
                    calm.stream().mapToInt(frame -> frame.departures().size()).reduce(1, Math::max);
            all.forEach(frame -> checkFleeing(frame, frame.departures().size() > mostLeaving));
            if (!evidence.isBroken(LANDING)) {
                checkLandings(
                        stage.catScaresBirds() ? SCARING : CAT,
                        calm.stream().filter(ObservedFrame::catHasCome).toList());
            }
        }
    }

    private void checkDraws(ObservedFrame frame) {
        ObservedStep step = frame.step();
        if (!frame.arrivals().isEmpty()) {
            boolean isDrawn = followsTheSeed || frame.arrivals().contains(frame.landing());
            evidence.at(step).expect(DICE, isDrawn, "a bird lands, but not on perch %d.", frame.landing());
        }
        if (!frame.departures().isEmpty()) {
            boolean isDrawn = followsTheSeed || frame.departures().contains(frame.leaving());
            evidence.at(step).expect(DICE, isDrawn, "a bird leaves, but not from perch %d.", frame.leaving());
        }
    }

    /**
     * Checks that at most one bird lands per turn, and that every perch eventually gets a bird (assignment step 5a).
     */
    private void checkLandings(Rule rule, List<ObservedFrame> frames) {
        // A missing bird does not always mean a bug in landing. The bird may have landed, and then been removed in the
        // same turn by a bug in leaving. So check each landing only if birds always leave from the correct perch.
        boolean seesEachLanding =
                followsTheSeed && calm.stream().allMatch(frame -> isOnly(frame.leaving(), frame.departures()));
        for (ObservedFrame frame : frames) {
            int count = frame.arrivals().size();
            if (rule.equals(LANDING) && count > 0) {
                evidence.at(frame.step()).expect(rule, count == 1, "%d birds land. At most one may.", count);
            }
            int perch = frame.landing();
            if (seesEachLanding && frame.lacksDrawnLanding()) {
                evidence.fail(rule, frame.step(), "perch %d is empty. A bird should have landed there.", perch);
            }
        }
        String never = "no bird has landed on perch %d in all this time.";
        checkEveryPerch(rule, frames, (frame, perch) -> !frame.hadBird(perch), ObservedFrame::arrivals, never);
    }

    /**
     * Checks that at most one bird leaves per turn, and that birds eventually leave from every perch (assignment step
     * 5b).
     */
    private void checkDepartures() {
        for (ObservedFrame frame : calm) {
            int count = frame.departures().size();
            if (count > 0) {
                evidence.at(frame.step()).expect(LEAVING, count == 1, "%d birds leave. At most one may.", count);
            }
            int perch = frame.leaving();
            if (followsTheSeed && frame.lacksDrawnDeparture()) {
                evidence.fail(LEAVING, frame.step(), "there is a bird on perch %d. It should have left.", perch);
            }
        }
        checkEveryPerch(
                LEAVING,
                calm,
                ObservedFrame::hadBird,
                ObservedFrame::departures,
                "no bird has left perch %d in all this time.");
    }

    /** Returns whether the list is empty or contains only the given perch. */
    private static boolean isOnly(int perch, List<Integer> perches) {
        return List.of(perch).containsAll(perches);
    }

    /**
     * Checks that an event, such as a landing, happens at least once on every perch. The events are random, so a perch
     * can go without one by bad luck. So the check fails only if the perches without an event have together missed
     * {@link #ENOUGH_CHANCES} chances in one test run. That is too many to be bad luck.
     *
     * @param frames the pictures of the tree that the program printed, one per turn
     * @param isAChance tests whether the event could have happened on a given turn and perch
     */
    private void checkEveryPerch(
            Rule rule,
            List<ObservedFrame> frames,
            BiPredicate<ObservedFrame, Integer> isAChance,
            Function<ObservedFrame, List<Integer>> events,
            String failure) {
        NavigableSet<Integer> never =
                IntStream.rangeClosed(1, Tree.PERCHES).boxed().collect(Collectors.toCollection(TreeSet::new));
        frames.forEach(frame -> events.apply(frame).forEach(never::remove));
        long chances = 0;
        for (ObservedFrame frame : frames) {
            // Restart the count at the start of each test run. Two runs may use the same random numbers, so adding
            // their counts could make ordinary bad luck look like a bug.
            chances = frame.step().given().lines().size() <= 1 ? 0 : chances;
            chances +=
                    never.stream().filter(perch -> isAChance.test(frame, perch)).count();
            if (chances < ENOUGH_CHANCES) {
                continue;
            }
            boolean missesSeveralPerches = never.size() > 1 && never.size() < Tree.PERCHES;
            if (missesSeveralPerches && evidence.isBroken(DICE)) {
                evidence.note(
                        "On several perches, no bird ever lands or leaves. The program's own random numbers may be the cause, so a person must look.");
                evidence.markUnknown(List.of(rule));
            } else {
                evidence.fail(rule, frame.step(), failure, never.first());
            }
            return;
        }
    }

    /**
     * Checks that every bird turns its head once per picture of the tree, even a bird that has just landed (assignment
     * step 5c).
     */
    private void checkTurning() {
        // Every bird must turn its head in every frame. But a faulty program may land a new bird on top of an old one,
        // which can look like one bird that kept its head still. So report a landing bug if every such bird is on the
        // perch picked for that frame's landing.
        boolean blamesLanding =
                followsTheSeed && calm.stream().allMatch(frame -> isOnly(frame.landing(), frame.stillHeads()));
        Set<Integer> turning = new HashSet<>();
        Set<Integer> still = new HashSet<>();
        for (ObservedFrame frame : calm) {
            for (int perch : frame.stillHeads()) {
                evidence.fail(
                        blamesLanding ? LANDING : TURNING,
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
     * Checks that the birds flee one turn after the cat arrives, and no sooner (assignment step 5d). If the student is
     * writing a simpler version of the game, in which the cat does not scare the birds, they must not flee at all.
     *
     * @param haveFled whether so many birds left in this frame that ordinary departures cannot explain it
     */
    private void checkFleeing(ObservedFrame frame, boolean haveFled) {
        ObservedFrame previous = frame.previous();
        ObservedStep step = frame.step();
        StepAssertions check = evidence.at(step);
        boolean isEmpty = frame.tree().birds() == 0;
        if (!stage.catScaresBirds()) {
            check.forbid(CAT, haveFled, "the birds flee from the cat. At this stage they stay.");
        } else if (previous == null) {
            boolean hasBird = step.isOpening() && !isEmpty;
            check.forbid(SCARING, hasBird, "there is a bird, although the cat was here a minute ago.");
        } else if (!previous.hasCat()) {
            check.forbid(SCARING, haveFled, "the birds flee as the cat comes, which is a frame too soon.");
        } else if (isEmpty && haveFled) {
            evidence.credit(SCARING, step);
        } else if (previous.showsFreshCat()) {
            check.forbid(SCARING, !isEmpty, "the tree is not empty a minute after the cat.");
        }
    }
}
