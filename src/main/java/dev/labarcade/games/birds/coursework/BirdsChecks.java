package dev.labarcade.games.birds.coursework;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.CaseDice;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.birds.BirdsMessage;
import dev.labarcade.games.birds.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a student's Birds in a Tree is checked. */
final class BirdsChecks implements Checks {
    /** Long enough for a bird to have come to each perch and left it, whatever the dice. */
    private static final int LONG_WATCH = 400;

    @Override
    public List<Rule> rules(Options options) {
        return BirdsRules.of(new Stage(options.number(Birds.STAGE)));
    }

    @Override
    public List<Case> cases(Setup setup, CaseDice random) {
        Stage stage = new Stage(setup.options().number(Birds.STAGE));
        if (!stage.loops()) {
            return List.of(Case.of(random.smallSeed(), ""));
        }
        List<Case> cases = new ArrayList<>(
                List.of(Case.of(random.smallSeed(), stage.takesCatCommand() ? "n n n n c n" : "n n n n")));
        for (String commands : List.of(
                "",
                "x n n",
                "c n",
                "c c n n",
                "n n n n c x n",
                "n n n n c c c n n",
                "n n c",
                "n 1 n ? y n",
                "n n x n x n n n")) {
            cases.add(Case.of(random.smallSeed(), commands));
        }
        cases.add(Case.of(random.smallSeed(), ("n ".repeat(9) + "c n ").repeat(20)));
        cases.add(Case.of(random.seed(), "n n n c " + "n ".repeat(40)));
        cases.add(Case.of(random.seed(), "n ".repeat(stage.movesBirds() ? LONG_WATCH : 20)));
        cases.add(Case.of(Dice.MAX_SEED, "n n n n n"));
        cases.add(Case.ofWholeLines(random.smallSeed(), "next", "n", "quit", "nn", "cat"));
        cases.add(Case.ofWholeLines(random.smallSeed(), "n n", "n", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }

    @Override
    public List<String> closing() {
        return List.of("q");
    }

    @Override
    public void check(List<SeenGame> games, Evidence evidence) {
        new BirdsRules(games.get(0).setup().options(), evidence).check(games);
    }

    @Override
    public boolean isArt(String line) {
        return TreeReading.isArt(line);
    }

    /** A frame starts with an empty line, and the prompt and the refusal are those of the stage. */
    @Override
    public String exactText(SeenStep step, Predicate<Item> isOwn) {
        Setup setup = step.given().setup();
        boolean knowsTheCat = new Stage(setup.options().number(Birds.STAGE)).takesCatCommand();
        StringBuilder text = new StringBuilder();
        boolean inFrame = false;
        for (Item item : step.items()) {
            boolean isOfFrame = TreeReading.isTree(item) || step.is(item, BirdsMessage.TITLE, BirdsMessage.MINUTES);
            text.append(isOfFrame && !inFrame ? "\n" : "");
            inFrame = item.isStray() ? inFrame : isOfFrame;
            if (item.isPrompt()) {
                text.append(setup.wording().text(knowsTheCat ? BirdsMessage.PROMPT : BirdsMessage.EARLY_PROMPT))
                        .append(' ');
            } else {
                text.append(TreeReading.isTree(item) ? TreeReading.redraw(item) : step.exactText(item));
            }
        }
        return text.toString();
    }

    /** A stage where the cat can be switched must be seen both ways. */
    @Override
    public List<List<Setup>> stages(Setup setup) {
        return IntStream.rangeClosed(1, setup.options().number(Birds.STAGE))
                .mapToObj(Stage::new)
                .map(stage -> (stage.startsWithCat(true) == stage.startsWithCat(false)
                                ? Stream.of("off")
                                : Stream.of("on", "off"))
                        .map(cat -> setup.with(
                                Map.of(Birds.STAGE.name(), String.valueOf(stage.number()), Birds.CAT.name(), cat)))
                        .toList())
                .toList();
    }
}
