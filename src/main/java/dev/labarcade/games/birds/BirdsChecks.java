package dev.labarcade.games.birds;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Draw;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How a student's Birds in a Tree is checked. The rules of step 5 have the assignment's numbers. */
final class BirdsChecks implements Checks {

    private static final Rule TITLE = Rule.local("title", "Every frame has the title.");
    private static final Rule TREE = Rule.of("tree", "Every frame has the tree, with any birds that were set.");
    private static final Rule LOOP =
            Rule.of("loop", "The program asks for commands: n shows the next frame, and q says goodbye and ends.");
    private static final Rule REFUSAL = Rule.of("refusal", "Any other command is refused, with no new frame.");
    private static final Rule TIME = Rule.local("time", "The minutes start right, and go up by one with each frame.");
    private static final Rule LANDING =
            Rule.of("5a", "A bird lands, looking left, on the perch drawn if that is empty.");
    private static final Rule LEAVING = Rule.of("5b", "The bird on the second perch drawn leaves, and no other.");
    private static final Rule TURNING = Rule.of("5c", "Every bird turns its head.");
    private static final Rule CAT = Rule.of(
            "cat", "The cat is there when it should be. After c it stays for one frame, and the minutes are 0.");
    private static final Rule SCARING =
            Rule.of("5d", "The tree is empty a minute after the cat, and so in the first frame too.");

    private static final List<String> ALL_PERCHES =
            IntStream.rangeClosed(1, Tree.PERCHES).mapToObj(String::valueOf).toList();

    /** Long enough for a tree that no bird leaves to fill up. */
    private static final int LONG_WATCH = 70;

    @Override
    public List<Rule> rules(Options options) {
        Stage stage = new Stage(options.number(Birds.STAGE));
        List<Rule> rules = new ArrayList<>(List.of(TITLE, TREE));
        rules.addAll(stage.loops() ? List.of(LOOP, REFUSAL) : List.of());
        rules.addAll(stage.keepsTime() ? List.of(TIME) : List.of());
        rules.addAll(stage.movesBirds() ? List.of(LANDING, LEAVING, TURNING) : List.of());
        rules.addAll(stage.hasCat() ? List.of(CAT) : List.of());
        rules.addAll(stage.catScaresBirds() ? List.of(SCARING) : List.of());
        return rules;
    }

    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        if (setup.start().state().isOver()) {
            return List.of(Case.of(chance.smallSeed(), ""));
        }
        List<Case> cases = new ArrayList<>();
        for (String commands : List.of(
                "n n x n c n q",
                "q",
                "x",
                "c",
                "c c n n",
                "n n n n c x n",
                "n n n n c c c n n",
                "n n c q",
                "n 1 n ? y n")) {
            cases.add(Case.of(chance.smallSeed(), commands));
        }
        for (int perch = 0; perch < Tree.PERCHES; perch++) {
            cases.add(Case.of(chance.seedThatDraws(perch, Tree.PERCHES), "n ".repeat(10) + "c n"));
        }
        for (int i = 0; i < 4; i++) {
            cases.add(Case.of(chance.seed(), "n ".repeat(LONG_WATCH) + "c n"));
            cases.add(Case.of(chance.seed(), "n n n " + chance.words(20, "n n n n n c x")));
        }
        cases.add(Case.of(Dice.MIN_SEED, "n ".repeat(120)));
        cases.add(Case.of(Dice.MAX_SEED, "n n n n n"));
        cases.add(Case.ofWholeLines(chance.smallSeed(), "next", "n", "quit", "nn", "cat"));
        cases.add(Case.ofWholeLines(chance.smallSeed(), "n n", "n", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }

    /** A few more frames first, since only they can show whether a bird that lands goes on to turn. */
    @Override
    public List<String> closing(State<?> state) {
        return List.of("n", "n", "n", "n", "q");
    }

    @Override
    public Set<BirdsMessage> refusals() {
        return Set.of(BirdsMessage.REFUSAL, BirdsMessage.EARLY_REFUSAL);
    }

    @Override
    public Rule ruleOf(String key, Step step) {
        if (key.equals(Item.BOARD)) {
            return TREE;
        }
        return switch (Message.named(BirdsMessage.class, key)) {
            case TITLE -> TITLE;
            case MINUTES -> garden(step).stage().keepsTime() ? TIME : TITLE;
            case PROMPT, EARLY_PROMPT, FAREWELL -> garden(step).stage().loops() ? LOOP : TREE;
            case REFUSAL, EARLY_REFUSAL -> garden(step).stage().loops() ? REFUSAL : TREE;
        };
    }

    @Override
    public Rule ruleOf(Step step) {
        if (!hasFrame(step)) {
            return Checks.super.ruleOf(step);
        }
        if (step.number() == 0) {
            return TREE;
        }
        return callsCat(step) ? CAT : LOOP;
    }

    @Override
    public Set<Rule> shownBy(Step step) {
        Set<Rule> shown = new HashSet<>(Checks.super.shownBy(step));
        Garden garden = garden(step);
        Tree before = treeBefore(step);
        if (!hasFrame(step)) {
            return shown;
        }
        if (garden.catIsHere() || !garden.stage().takesCatCommand()) {
            shown.add(CAT);
        }
        if (scaresBirds(step)) {
            shown.addAll(before.birds() > 1 ? Set.of(SCARING) : Set.of());
            return shown;
        }
        for (int perch = 1; perch <= Tree.PERCHES; perch++) {
            boolean had = before.perch(perch) != Perch.EMPTY;
            boolean has = garden.tree().perch(perch) != Perch.EMPTY;
            if (has) {
                shown.add(had ? TURNING : LANDING);
            } else if (had) {
                shown.add(LEAVING);
            }
        }
        return shown;
    }

    @Override
    public Fault blame(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        boolean frameDiffers = mismatch.differences().stream()
                .anyMatch(other -> other.key().equals(Item.BOARD) && !other.isOfValues());
        if (frameDiffers
                || (difference.key().equals(BirdsMessage.MINUTES.key()) && callsCat(step) && difference.isOfValues())) {
            return new Fault(ruleOf(step), difference.words());
        }
        Item ours = difference.ours();
        Item theirs = difference.theirs();
        if (ours == null || theirs == null || !ours.isBoard()) {
            return Checks.super.blame(difference, mismatch);
        }
        if (difference.wrongValues().contains(TreeReading.CAT)) {
            String words = garden(step).catIsHere()
                    ? "yours has no cat. It should be there."
                    : "yours has the cat. It should not be there.";
            return new Fault(garden(step).stage().hasCat() ? CAT : TREE, words);
        }
        String perch = difference.wrongValues().get(0);
        return new Fault(ruleOfPerch(perch, theirs, mismatch), describe(perch, ours.value(perch), theirs.value(perch)));
    }

    /** Which part of step 5 would explain what a program shows on a perch. */
    private static Rule ruleOfPerch(String perch, Item theirs, Mismatch mismatch) {
        Step step = mismatch.step();
        Garden garden = garden(step);
        int number = Integer.parseInt(perch);
        if (!garden.stage().movesBirds()) {
            return TREE;
        }
        boolean hadBird = treeBefore(step).perch(number) != Perch.EMPTY;
        boolean hasBird = !theirs.value(perch).isEmpty();
        // An empty tree is not the cat's doing in a program whose birds never land.
        boolean birdsLand = hadBird || mismatch.output().boards().stream().anyMatch(BirdsChecks::hasBirds);
        if (scaresBirds(step)
                || (birdsLand
                        && !hasBirds(theirs)
                        && (garden.catIsHere() || garden.catWasHere())
                        && garden.stage().takesCatCommand())) {
            return garden.stage().catScaresBirds() ? SCARING : CAT;
        }
        if (hasBird && garden.tree().perch(number) != Perch.EMPTY) {
            return landedWrongly(perch, hadBird, theirs, mismatch) ? LANDING : TURNING;
        }
        return hadBird || step.draws().get(1).value() == number ? LEAVING : LANDING;
    }

    private static boolean hasBirds(Item tree) {
        return ALL_PERCHES.stream().anyMatch(perch -> !tree.value(perch).isEmpty());
    }

    /** Whether a bird that looks the wrong way has just landed there, in a program that does turn its birds. */
    private static boolean landedWrongly(String perch, boolean hadBird, Item theirs, Mismatch mismatch) {
        Draw landing = mismatch.step().draws().get(0);
        boolean isDrawn = String.valueOf(landing.value()).equals(perch);
        List<Item> trees = mismatch.output().boards();
        int here = TreeReading.turning(trees, List.of(perch));
        int elsewhere = TreeReading.turning(trees, ALL_PERCHES) - here;
        if (hadBird) {
            return (isDrawn || !landing.isTheSeeds())
                    && theirs.value(perch).equals("right")
                    && (here > 0 || elsewhere > 0 || (elsewhere == 0 && here >= -1));
        }
        return isDrawn && (here > 0 || (here == 0 && elsewhere > 0));
    }

    private static String describe(String perch, String ours, String theirs) {
        if (ours.isEmpty()) {
            return "yours has a bird on perch " + perch + ". It should be empty.";
        }
        return theirs.isEmpty()
                ? "perch " + perch + " is empty in yours. It should have a bird that looks " + ours + "."
                : "the bird on perch " + perch + " looks " + theirs + " in yours. It should look " + ours + ".";
    }

    @Override
    public Set<Rule> lookAlikes() {
        return Set.of(LANDING, LEAVING, TURNING, SCARING);
    }

    @Override
    public boolean isArt(String line) {
        return TreeReading.isArt(line);
    }

    @Override
    public Optional<Map<String, String>> readBoard(List<String> lines) {
        return TreeReading.read(lines);
    }

    private static Garden garden(Step step) {
        return (Garden) step.state().value();
    }

    private static Tree treeBefore(Step step) {
        Step.Input input = step.input();
        return input == null ? Tree.EMPTY : ((Garden) input.before().value()).tree();
    }

    private static boolean hasFrame(Step step) {
        return Checks.says(step, BirdsMessage.TITLE);
    }

    private static boolean callsCat(Step step) {
        return step.number() > 0
                && garden(step).catIsHere()
                && garden(step).stage().takesCatCommand();
    }

    private static boolean scaresBirds(Step step) {
        return garden(step).catWasHere() && garden(step).stage().catScaresBirds();
    }
}
