package dev.labarcade.coursework.birds;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.birds.BirdsMessage;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Provides the test cases and the checks for a student's Birds in a Tree. */
final class BirdsChecks implements GameChecks {
    /**
     * The number of frames (pictures of the tree) in the longest test case. It is large enough that a bird should land
     * on and leave every perch, whichever random number generator the program uses.
     */
    private static final int LONG_WATCH = 400;

    /**
     * Values for the {@code birds} option, with one character for each perch. Across the three values, every perch gets
     * a bird looking left (L), a bird looking right (R) and no bird (-).
     */
    private static final List<String> SETS_OF_BIRDS = List.of("LR-LR-LR", "R-LR-LR-", "-LR-LR-L");

    @Override
    public List<Rule> rules(Options options) {
        return BirdsRules.of(stageOf(options));
    }

    private static Stage stageOf(Options options) {
        return new Stage(options.number(Birds.STAGE));
    }

    @Override
    public List<TestCase> cases(Setup setup, TestCaseRandomizer random) {
        Stage stage = stageOf(setup.options());
        List<TestCase> cases = stage.loops()
                ? casesOfTheLoop(stage, random)
                : new ArrayList<>(List.of(TestCase.of(random.smallSeed(), "")));
        if (stage.number() > 1 && !stage.movesBirds()) {
            for (String birds : SETS_OF_BIRDS) {
                cases.add(TestCase.of(random.smallSeed(), "").withOption(Birds.BIRDS, birds));
            }
        }
        if (stage.startsWithCat(true) != stage.startsWithCat(false)) {
            for (String cat : Birds.CAT.choices()) {
                cases.add(TestCase.of(random.smallSeed(), "n n n").withOption(Birds.CAT, cat));
            }
        }
        return cases;
    }

    private static List<TestCase> casesOfTheLoop(Stage stage, TestCaseRandomizer random) {
        List<TestCase> cases = new ArrayList<>();
        String baseCase = stage.takesCatCommand() ? "n n n n c n" : "n n n n";
        for (String commands : List.of(
                baseCase,
                "x n n",
                "",
                "c n",
                "c c n n",
                "n n n n c x n",
                "n n n n c c c n n",
                "n n c",
                "n 1 n ? y n",
                "n n x n x n n n")) {
            cases.add(TestCase.of(random.smallSeed(), commands));
        }
        cases.add(TestCase.of(random.smallSeed(), ("n ".repeat(9) + "c n ").repeat(20)));
        cases.add(TestCase.of(random.seed(), "n n n c " + "n ".repeat(40)));
        cases.add(TestCase.of(random.seed(), "n ".repeat(stage.movesBirds() ? LONG_WATCH : 20)));
        cases.add(TestCase.of(Dice.MAX_SEED, "n n n n n"));
        cases.add(TestCase.ofWholeLines(random.smallSeed(), "next", "n", "nn", "Next"));
        cases.add(TestCase.ofWholeLines(random.smallSeed(), "cat", "n", "Cat"));
        cases.add(TestCase.ofWholeLines(random.smallSeed(), "quit", "n", "Quit"));
        cases.add(TestCase.ofWholeLines(random.smallSeed(), "n n", "n", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }

    @Override
    public List<Option> switches() {
        return List.of(Birds.CAT);
    }

    @Override
    public List<String> closingCommands() {
        return List.of("q");
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        Stage stage = stageOf(games.get(0).setup().options());
        boolean crashesAfterNext = games.stream()
                .flatMap(game -> game.steps().stream())
                .anyMatch(step -> step.command().equals("N") && step.trouble().isPresent());
        PrintedTreeParser reader = new PrintedTreeParser(games);
        List<ObservedFrame> frames = new ArrayList<>();
        for (ObservedGame game : games) {
            BirdsRules rules = new BirdsRules(stage, crashesAfterNext, evidence);
            evidence.follow(game, rules::check);
            frames.addAll(ObservedFrame.allOf(game, rules.frames(), stage, reader));
        }
        if (evidence.isUnknown(BirdsRules.TREE)) {
            evidence.markUnknown(List.of(
                    BirdsRules.LANDING,
                    BirdsRules.LEAVING,
                    BirdsRules.TURNING,
                    BirdsRules.CAT,
                    BirdsRules.SCARING,
                    Rule.DICE));
        }
        frames.forEach(frame -> checkCat(stage, frame, evidence));
        if (stage.movesBirds()) {
            new PerchRules(stage, frames, evidence).check();
        } else {
            frames.forEach(frame -> checkPresetBirds(stage, frame, evidence));
        }
    }

    private static void checkCat(Stage stage, ObservedFrame frame, Evidence evidence) {
        ObservedStep step = frame.step();
        boolean isSwitchedOn = step.given().setup().options().get(Birds.CAT).equals("on");
        boolean expectsCat = stage.takesCatCommand() ? frame.callsCat() : stage.startsWithCat(isSwitchedOn);
        if (expectsCat) {
            evidence.at(step).expect(BirdsRules.CAT, frame.showsCat(), "the program shows no cat. It should be there.");
        } else {
            Rule rule = stage.hasCat() ? BirdsRules.CAT : BirdsRules.TREE;
            evidence.at(step).forbid(rule, frame.showsCat(), "the program shows the cat. It should not be there.");
        }
    }

    private static void checkPresetBirds(Stage stage, ObservedFrame frame, Evidence evidence) {
        Tree set =
                stage.firstTree(Tree.of(frame.step().given().setup().options().get(Birds.BIRDS)));
        for (int perch = 1; perch <= Tree.PERCHES; perch++) {
            Perch shown = frame.tree().perch(perch);
            evidence.at(frame.step())
                    .forbid(
                            BirdsRules.TREE,
                            shown != set.perch(perch),
                            "perch %d has %s. It should have %s.",
                            perch,
                            inWords(shown),
                            inWords(set.perch(perch)));
        }
    }

    private static String inWords(Perch perch) {
        return switch (perch) {
            case EMPTY -> "no bird";
            case LOOKING_LEFT -> "a bird that looks left";
            case LOOKING_RIGHT -> "a bird that looks right";
        };
    }

    @Override
    public boolean isArt(String line) {
        return PrintedTreeParser.isArt(line);
    }

    @Override
    public boolean isBoard(String art) {
        return PrintedTreeParser.isTree(art);
    }

    /**
     * Returns one reply of the student's program as it would look with the assignment's exact text and layout. The
     * checker compares the result with the real reply to find differences in spelling and spacing.
     */
    @Override
    public String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        Setup setup = step.given().setup();
        boolean knowsTheCat = stageOf(setup.options()).takesCatCommand();
        StringBuilder text = new StringBuilder();
        boolean isInFrame = false;
        for (OutputItem item : step.items()) {
            boolean isOfFrame = item.isBoard() || step.is(item, BirdsMessage.TITLE, BirdsMessage.MINUTES);
            // The title, the minutes and the tree form one block, which must have an empty line before it.
            text.append(isOfFrame && !isInFrame ? "\n" : "");
            isInFrame = isOfFrame;
            if (item.isPrompt()) {
                text.append(setup.wording().text(knowsTheCat ? BirdsMessage.PROMPT : BirdsMessage.EARLY_PROMPT))
                        .append(' ');
            } else {
                text.append(item.isBoard() ? PrintedTreeParser.redraw(item) : step.exactText(item));
            }
        }
        return text.toString();
    }

    @Override
    public List<Setup> stages(Setup setup) {
        return IntStream.rangeClosed(1, setup.options().number(Birds.STAGE))
                .mapToObj(stage -> setup.with(Map.of(Birds.STAGE.name(), String.valueOf(stage))))
                .toList();
    }
}
