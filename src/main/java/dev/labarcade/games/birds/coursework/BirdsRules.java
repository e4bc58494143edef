package dev.labarcade.games.birds.coursework;

import static dev.labarcade.games.birds.BirdsMessage.EARLY_REFUSAL;
import static dev.labarcade.games.birds.BirdsMessage.FAREWELL;
import static dev.labarcade.games.birds.BirdsMessage.MINUTES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Options;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.birds.BirdsMessage;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a student's Birds in a Tree must do, but for step 5, which is in {@link PerchRules}. */
final class BirdsRules {
    private static final String WATCH = "Type n twenty times.";
    static final Rule TITLE = new Rule("title", "Every frame has the title.", "Copy the first frame.");
    static final Rule TREE =
            new Rule("tree", "Every frame has the tree, with any birds that were set.", "Copy the first frame.");
    static final Rule LOOP = new Rule(
            "loop",
            "The program asks for commands: n shows the next frame, and q says goodbye and ends.",
            "Type n, and then q.");
    static final Rule REFUSAL = new Rule("refusal", "Any other command is refused, with no new frame.", "Type x.");
    static final Rule TIME = new Rule("time", "The minutes start right, and go up by one with each frame.", "Type n.");
    static final Rule LANDING =
            new Rule("5a", "A bird lands, looking left, on the perch drawn if that is empty.", WATCH);
    static final Rule LEAVING = new Rule("5b", "The bird on the second perch drawn leaves, and no other.", WATCH);
    static final Rule TURNING = new Rule("5c", "Every bird turns its head.", WATCH);
    static final Rule CAT = new Rule(
            "cat",
            "The cat is there when it should be. After c it stays for one frame, and the minutes are 0.",
            "Type c, and then n.");
    static final Rule SCARING = new Rule(
            "5d",
            "The tree is empty a minute after the cat, and so in the first frame too.",
            "Type n until there are three birds, then c and n.");

    private final Options options;
    private final Stage stage;
    private final Evidence evidence;

    BirdsRules(Options options, Evidence evidence) {
        this.options = options;
        this.stage = new Stage(options.number(Birds.STAGE));
        this.evidence = evidence;
    }

    /** In the order of work. */
    static List<Rule> of(Stage stage) {
        List<Rule> rules = new ArrayList<>(List.of(TITLE, TREE));
        rules.addAll(stage.loops() ? List.of(LOOP, REFUSAL) : List.of());
        rules.addAll(stage.keepsTime() ? List.of(TIME) : List.of());
        rules.addAll(stage.movesBirds() ? List.of(LANDING, LEAVING, TURNING) : List.of());
        rules.addAll(stage.hasCat() ? List.of(CAT) : List.of());
        rules.addAll(stage.catScaresBirds() ? List.of(SCARING) : List.of());
        return rules;
    }

    void check(List<SeenGame> games) {
        TreeReading reading = new TreeReading(games.stream()
                .flatMap(game -> game.steps().stream())
                .flatMap(step -> treeIn(step).stream())
                .toList());
        List<List<Frame>> frames = games.stream()
                .map(game -> framesOf(game, follow(game), reading))
                .toList();
        frames.forEach(ofGame -> ofGame.forEach(this::showsTheCat));
        if (stage.movesBirds()) {
            new PerchRules(stage, frames, evidence).check();
        } else {
            frames.forEach(ofGame -> ofGame.forEach(this::showsTheBirdsThatWereSet));
        }
    }

    /** Steps 7 to 12. Returns the steps that have a frame, up to any command that was misread. */
    private List<SeenStep> follow(SeenGame game) {
        List<SeenStep> frames = new ArrayList<>();
        for (SeenStep step : game.steps()) {
            if (step.given().prompt().isEmpty() ? !opens(step) : !obeys(step)) {
                break;
            }
            if (hasFrame(step)) {
                if (!step.given().prompt().isEmpty()) {
                    hasItsParts(step, frames.isEmpty() ? null : frames.get(frames.size() - 1));
                }
                frames.add(step);
            }
        }
        return frames;
    }

    private boolean opens(SeenStep step) {
        if (hasFrame(step) || !step.asks()) {
            hasItsParts(step, null);
        } else {
            evidence.forbid(
                    stage.loops() ? LOOP : TREE, step, true, "yours asks for a command before it shows a frame.");
        }
        if (stage.loops()) {
            evidence.expectAnswer(LOOP, step, step.asks(), "yours does not ask for a command.");
        } else {
            evidence.forbid(TREE, step, !step.ends(), "yours does not end after its one frame.");
        }
        return stage.loops() ? step.trouble().isEmpty() : hasFrame(step);
    }

    private boolean obeys(SeenStep step) {
        if (!stage.loops()) {
            return false;
        }
        if (step.command().equals("Q")) {
            quits(step);
            return false;
        }
        if (step.command().equals("N") || (step.command().equals("C") && stage.takesCatCommand())) {
            return showsOneFrame(step.command().equals("N") ? LOOP : CAT, step);
        }
        return evidence.expectAnswer(
                        REFUSAL, step, !hasFrame(step), "yours shows a new frame. It should refuse that command.")
                && evidence.expectRefusal(
                        REFUSAL,
                        step,
                        stage.takesCatCommand() ? BirdsMessage.REFUSAL : EARLY_REFUSAL,
                        BirdsMessage.REFUSAL,
                        EARLY_REFUSAL);
    }

    private void quits(SeenStep step) {
        if (evidence.expectAnswer(LOOP, step, step.ends(), "yours does not end.")) {
            evidence.expect(LOOP, step, !hasFrame(step), "yours shows one more frame before it ends.");
            evidence.forbid(
                    REFUSAL, step, step.has(BirdsMessage.REFUSAL, EARLY_REFUSAL), "yours refuses q, and then ends.");
            evidence.expectMessage(LOOP, step, FAREWELL);
        }
    }

    private boolean showsOneFrame(Rule rule, SeenStep step) {
        long trees = step.items().stream().filter(TreeReading::isTree).count();
        boolean shows = evidence.expectAnswer(
                rule,
                step,
                hasFrame(step) && trees <= 1 && step.asks(),
                "yours does not show one new frame, and ask again.");
        if (shows) {
            evidence.forbid(
                    REFUSAL,
                    step,
                    step.has(BirdsMessage.REFUSAL, EARLY_REFUSAL),
                    "yours refuses a command that it obeys.");
            evidence.forbid(LOOP, step, step.has(FAREWELL), "yours says goodbye, and goes on.");
        }
        return shows;
    }

    /** Steps 3, 4 and 6. */
    private void hasItsParts(SeenStep frame, @Nullable SeenStep previous) {
        evidence.expectFirst(TITLE, frame, BirdsMessage.TITLE);
        if (stage.keepsTime()) {
            evidence.expectMessage(TIME, frame, MINUTES)
                    .ifPresent(minutes -> countsTheMinutes(frame, minutes, previous));
        } else {
            evidence.forbid(TITLE, frame, frame.has(MINUTES), "yours prints the minutes, which this stage has not.");
        }
        evidence.expect(TREE, frame, treeIn(frame).isPresent(), "yours prints no tree.");
    }

    /** Steps 1, 9 and 10: the minutes are those of its own last frame, plus one. */
    private void countsTheMinutes(SeenStep frame, Item minutes, @Nullable SeenStep previous) {
        if (frame.command().equals("C")) {
            evidence.expectValue(CAT, frame, minutes, "minutes", 0);
        } else if (previous == null && frame.command().isEmpty()) {
            evidence.expectValue(TIME, frame, minutes, "minutes", stage.catScaresBirds() ? 1 : 0);
        } else if (previous != null && (!TreeReading.hasCat(frame.text()) || !stage.takesCatCommand())) {
            previous.find(MINUTES)
                    .flatMap(last -> last.number("minutes"))
                    .ifPresent(last -> evidence.expectValue(TIME, frame, minutes, "minutes", last + 1));
        }
    }

    private void showsTheCat(Frame frame) {
        boolean isDue = stage.takesCatCommand()
                ? frame.callsCat()
                : stage.startsWithCat(options.get(Birds.CAT).equals("on"));
        if (isDue) {
            evidence.expect(CAT, frame.step(), frame.showsCat(), "yours has no cat. It should be there.");
        } else if (stage.hasCat() && !stage.takesCatCommand()) {
            evidence.expect(CAT, frame.step(), !frame.showsCat(), "yours has the cat, which is switched off.");
        } else {
            evidence.forbid(
                    stage.hasCat() ? CAT : TREE,
                    frame.step(),
                    frame.showsCat(),
                    "yours has the cat. It should not be there.");
        }
    }

    private void showsTheBirdsThatWereSet(Frame frame) {
        Tree set = stage.firstTree(Tree.of(options.get(Birds.BIRDS)));
        for (int perch = 1; perch <= Tree.PERCHES; perch++) {
            evidence.forbid(
                    TREE,
                    frame.step(),
                    frame.tree().perch(perch) != set.perch(perch),
                    "perch %d has %s in yours. It should have %s.",
                    perch,
                    PerchRules.inWords(frame.tree().perch(perch)),
                    PerchRules.inWords(set.perch(perch)));
        }
    }

    /** The trees of these steps, as far as each has one, with the numbers that the seed gives for them. */
    private static List<Frame> framesOf(SeenGame game, List<SeenStep> steps, TreeReading reading) {
        List<Frame> frames = new ArrayList<>();
        Iterator<Integer> draws = game.draws(Tree.PERCHES);
        for (SeenStep step :
                steps.stream().takeWhile(each -> treeIn(each).isPresent()).toList()) {
            frames.add(new Frame(
                    step,
                    frames.isEmpty() ? null : frames.get(frames.size() - 1),
                    reading.read(treeIn(step).orElseThrow()),
                    game.hasSeed() ? draws.next() + 1 : 0,
                    game.hasSeed() ? draws.next() + 1 : 0));
        }
        return frames;
    }

    private static boolean hasFrame(SeenStep step) {
        return step.has(BirdsMessage.TITLE, MINUTES) || treeIn(step).isPresent();
    }

    private static Optional<Item> treeIn(SeenStep step) {
        return step.items().stream().filter(TreeReading::isTree).findFirst();
    }
}
