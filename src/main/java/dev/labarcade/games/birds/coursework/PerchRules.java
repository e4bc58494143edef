package dev.labarcade.games.birds.coursework;

import static dev.labarcade.games.birds.coursework.BirdsRules.CAT;
import static dev.labarcade.games.birds.coursework.BirdsRules.LANDING;
import static dev.labarcade.games.birds.coursework.BirdsRules.LEAVING;
import static dev.labarcade.games.birds.coursework.BirdsRules.SCARING;
import static dev.labarcade.games.birds.coursework.BirdsRules.TURNING;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Step 5: how the birds come, go, turn and flee. */
final class PerchRules {
    /** With this many chances of one in eight or nine, fair dice miss them all less than once in ten million games. */
    private static final int ENOUGH_CHANCES = 150;

    /** So many draws that agree with the seed are no accident. */
    private static final int ENOUGH_DRAWS = 8;

    private final Stage stage;
    private final Evidence evidence;
    private final List<Frame> all;

    /** The frames in which the cat plays no part: all of them, those before it has come, and those after it has gone. */
    private final List<Frame> calm = new ArrayList<>();

    private final List<Frame> beforeTheCat = new ArrayList<>();
    private final List<Frame> afterTheCat = new ArrayList<>();

    /** The most birds that leave at once when no cat is about, and at least one. More than that have fled. */
    private final int mostLeaving;

    PerchRules(Stage stage, List<List<Frame>> games, Evidence evidence) {
        this.stage = stage;
        this.evidence = evidence;
        this.all = games.stream().flatMap(List::stream).toList();
        for (List<Frame> game : games) {
            boolean catHasCome = false;
            for (Frame frame : game) {
                boolean hasCat = stage.takesCatCommand() && (frame.hasCat() || frame.hadCat());
                catHasCome |= hasCat;
                if (!hasCat && (frame.previous() != null || !stage.catScaresBirds())) {
                    calm.add(frame);
                    (catHasCome ? afterTheCat : beforeTheCat).add(frame);
                }
            }
        }
        this.mostLeaving = Math.max(
                1,
                calm.stream().mapToInt(frame -> frame.departures().size()).max().orElse(0));
    }

    void check() {
        if (hasBirdsOfItsOwn()) {
            evidence.note("The tree changes, but no bird in it is <o) or (o>, so the birds could not be judged.");
            return;
        }
        boolean hasOurDice = drawsFromTheSeed();
        birdsLand(LANDING, beforeTheCat, hasOurDice);
        birdsLeave(hasOurDice);
        birdsTurn();
        if (stage.takesCatCommand()) {
            all.forEach(stage.catScaresBirds() ? this::birdsFlee : this::birdsStay);
            if (!evidence.isBroken(LANDING)) {
                birdsComeBack(hasOurDice);
            }
        }
    }

    private boolean hasBirdsOfItsOwn() {
        return all.stream().allMatch(frame -> frame.tree().birds() == 0)
                && calm.stream()
                                .map(frame -> frame.step().boards().get(0).text())
                                .distinct()
                                .count()
                        > 2;
    }

    /** The dice are the seed's if birds come where it says, or go where it says. A slip in one of the two is then that step's own. */
    private boolean drawsFromTheSeed() {
        List<Frame> seeded = calm.stream().filter(frame -> frame.landing() > 0).toList();
        List<Frame> arrivals =
                seeded.stream().filter(frame -> frame.arrivals().size() == 1).toList();
        List<Frame> departures =
                seeded.stream().filter(frame -> frame.departures().size() == 1).toList();

        boolean arrivalsAgree =
                arrivals.stream().allMatch(frame -> frame.arrivals().contains(frame.landing()))
                        && arrivals.size() >= ENOUGH_DRAWS;
        boolean departuresAgree =
                departures.stream().allMatch(frame -> frame.departures().contains(frame.leaving()))
                        && departures.size() >= ENOUGH_DRAWS;
        arrivals.forEach(frame -> evidence.expect(
                Rule.DICE,
                frame.step(),
                departuresAgree || frame.arrivals().contains(frame.landing()),
                "a bird lands on perch %d in yours. The seed gives perch %d.",
                frame.arrivals().get(0),
                frame.landing()));
        departures.forEach(frame -> evidence.expect(
                Rule.DICE,
                frame.step(),
                arrivalsAgree || frame.departures().contains(frame.leaving()),
                "the bird on perch %d leaves in yours. The seed gives perch %d.",
                frame.departures().get(0),
                frame.leaving()));
        return !evidence.isBroken(Rule.DICE)
                && (arrivalsAgree
                        || departuresAgree
                        || all.stream()
                                .noneMatch(frame ->
                                        frame.landing() == 0 || frame.tree().birds() > 0));
    }

    /** 5a: at most one bird comes, and in time one comes to each perch. */
    private void birdsLand(Rule rule, List<Frame> frames, boolean hasOurDice) {
        for (Frame frame : frames) {
            int perch = frame.landing();
            if (rule.equals(LANDING) && !frame.arrivals().isEmpty()) {
                evidence.expect(
                        rule,
                        frame.step(),
                        frame.arrivals().size() == 1,
                        "birds land on perches %s in yours. At most one may land.",
                        frame.arrivals());
            }
            if (hasOurDice && perch > 0 && !frame.hadBird(perch) && perch != frame.leaving() && mostLeaving == 1) {
                evidence.forbid(
                        rule,
                        frame.step(),
                        !frame.hasBird(perch),
                        "perch %d is empty in yours. A bird should have landed there.",
                        perch);
            }
        }
        happensInTime(
                rule,
                frames,
                (frame, perch) -> !frame.hadBird(perch),
                Frame::arrivals,
                "no bird has landed on %s in yours, in all this time.");
    }

    /** 5b: at most one bird goes, and in time one goes from each perch. */
    private void birdsLeave(boolean hasOurDice) {
        for (Frame frame : calm) {
            int perch = frame.leaving();
            if (!frame.departures().isEmpty()) {
                evidence.expect(
                        LEAVING,
                        frame.step(),
                        frame.departures().size() == 1,
                        "the birds on perches %s leave in yours. At most one may leave.",
                        frame.departures());
            }
            if (hasOurDice && perch > 0 && (frame.hadBird(perch) || perch == frame.landing())) {
                evidence.forbid(
                        LEAVING,
                        frame.step(),
                        frame.hasBird(perch),
                        "yours has a bird on perch %d. It should have left.",
                        perch);
            }
        }
        happensInTime(
                LEAVING, calm, Frame::hadBird, Frame::departures, "no bird has left %s in yours, in all this time.");
    }

    /** What had enough chances must have happened, and on each perch. But poor dice of its own may leave out several perches. */
    private void happensInTime(
            Rule rule,
            List<Frame> frames,
            BiPredicate<Frame, Integer> isAChance,
            Function<Frame, List<Integer>> events,
            String otherwise) {
        Set<Integer> never =
                IntStream.rangeClosed(1, Tree.PERCHES).boxed().collect(Collectors.toCollection(TreeSet::new));
        frames.forEach(frame -> events.apply(frame).forEach(never::remove));
        if (never.size() > 1 && never.size() < Tree.PERCHES && evidence.isBroken(Rule.DICE)) {
            return;
        }
        long chances = 0;
        for (Frame frame : frames) {
            // Games may repeat each other's dice, so only the chances of one game add up.
            chances = (frame.step().given().lines().size() <= 1 ? 0 : chances)
                    + never.stream()
                            .filter(perch -> isAChance.test(frame, perch))
                            .count();
            evidence.forbid(
                    rule,
                    frame.step(),
                    chances >= ENOUGH_CHANCES,
                    otherwise,
                    never.size() == Tree.PERCHES
                            ? "any perch"
                            : "perch " + never.stream().findFirst().orElse(0));
        }
    }

    /** 5c: a bird that is on its perch in two frames in a row has turned its head, and so has one that has just landed. */
    private void birdsTurn() {
        Rule ofAStillHead = calm.stream().allMatch(PerchRules::isLikeLandingOnABird) ? LANDING : TURNING;
        for (Frame frame : calm) {
            for (int perch : frame.stayers()) {
                evidence.expect(
                        frame.hasTurned(perch) ? TURNING : ofAStillHead,
                        frame.step(),
                        frame.hasTurned(perch),
                        "the bird on perch %d looks %s in yours. It should look %s.",
                        perch,
                        way(frame.tree().perch(perch)),
                        way(frame.before().perch(perch).turned()));
            }
        }
        Set<Integer> turning =
                calm.stream().flatMap(frame -> frame.stayers().stream()).collect(Collectors.toCollection(HashSet::new));
        calm.stream()
                .filter(frame -> ofAStillHead.equals(TURNING))
                .forEach(frame -> frame.stayers().stream()
                        .filter(perch -> !frame.hasTurned(perch))
                        .forEach(turning::remove));
        calm.forEach(frame -> frame.arrivals().stream()
                .filter(turning::contains)
                .forEach(perch -> evidence.forbid(
                        LANDING,
                        frame.step(),
                        frame.tree().perch(perch) != Perch.LOOKING_RIGHT,
                        "the new bird on perch %d looks left in yours. It lands looking left and then turns, so it should look right.",
                        perch)));
    }

    /** A second bird that lands on a full perch looks like one that has not turned. But there is then only one such, and no other new bird. */
    private static boolean isLikeLandingOnABird(Frame frame) {
        List<Integer> still = frame.stayers().stream()
                .filter(perch -> !frame.hasTurned(perch))
                .toList();
        return still.isEmpty() || (still.size() == 1 && frame.arrivals().isEmpty());
    }

    /** 5d: the birds share one frame with the cat, and are gone in the next. */
    private void birdsFlee(Frame frame) {
        Frame previous = frame.previous();
        boolean isEmpty = frame.tree().birds() == 0;
        if (previous == null) {
            evidence.forbid(
                    SCARING,
                    frame.step(),
                    !isEmpty && frame.step().command().isEmpty(),
                    "your first frame has a bird. The cat counts as having been here a minute ago.");
        } else if (previous.showsCat() && (previous.callsCat() || !previous.hadCat()) && !isEmpty) {
            evidence.forbid(
                    SCARING, frame.step(), true, "yours has birds a minute after the cat. The tree should be empty.");
        } else if (previous.hasCat() && isEmpty && frame.departures().size() > mostLeaving) {
            evidence.credit(SCARING, frame.step());
        } else if (frame.hasCat() && !previous.hasCat()) {
            evidence.forbid(
                    SCARING,
                    frame.step(),
                    frame.departures().size() > mostLeaving,
                    "your birds flee as the cat comes. They should stay for that one frame.");
        }
    }

    private void birdsStay(Frame frame) {
        evidence.forbid(
                CAT,
                frame.step(),
                (frame.hasCat() || frame.hadCat()) && frame.departures().size() > mostLeaving,
                "your birds flee from the cat. At this stage they stay.");
    }

    private void birdsComeBack(boolean hasOurDice) {
        birdsLand(stage.catScaresBirds() ? SCARING : CAT, afterTheCat, hasOurDice);
    }

    static String inWords(Perch perch) {
        return perch == Perch.EMPTY ? "no bird" : "a bird that looks " + way(perch);
    }

    private static String way(Perch bird) {
        return bird == Perch.LOOKING_LEFT ? "left" : "right";
    }
}
