package dev.labarcade.coursework.birds;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.birds.BirdsArt;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Describes the Birds in a Tree assignment, which builds the program in ten stages. */
public final class BirdsCoursework implements Coursework {

    private static final Birds GAME = new Birds();

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public GameChecks checks() {
        return new BirdsChecks();
    }

    @Override
    public Map<String, Object> insertions(Setup setup) {
        Stage stage = new Stage(setup.options().number(Birds.STAGE));
        Map<String, Object> values = new HashMap<>();
        values.put("stage", stage.number());
        values.put("hasBirds", stage.number() > 1);
        values.put("setsOneBird", stage.number() == 2);
        values.put("setsAllBirds", stage.number() > 2 && !stage.movesBirds());
        values.put("loops", stage.loops());
        values.put("keepsTime", stage.keepsTime());
        values.put("movesBirds", stage.movesBirds());
        values.put("hasCat", stage.hasCat());
        values.put("hasCatAlways", stage.startsWithCat(false));
        values.put("hasCatByOption", stage.startsWithCat(true) && !stage.startsWithCat(false));
        values.put("takesCatCommand", stage.takesCatCommand());
        values.put("isFullGame", stage.catScaresBirds());
        values.put("tree", BirdsArt.emptyTree().stripTrailing());
        values.put("cat", BirdsArt.CAT.stripTrailing());
        values.put("places", places(stage).stripTrailing());
        return values;
    }

    @Override
    public Map<String, String> art() {
        return new TreeMap<>(Map.of(
                "TREE",
                BirdsArt.emptyTree(),
                "CAT",
                BirdsArt.CAT,
                "BIRD_LOOKING_LEFT",
                BirdsArt.bird(Perch.LOOKING_LEFT),
                "BIRD_LOOKING_RIGHT",
                BirdsArt.bird(Perch.LOOKING_RIGHT)));
    }

    /**
     * Returns Markdown table rows that give each perch's line and column in the picture. The cat has a row too, if this
     * stage of the assignment has a cat.
     */
    private static String places(Stage stage) {
        StringBuilder rows = new StringBuilder();
        for (int number = 1; number <= Tree.PERCHES; number++) {
            rows.append(row("Perch " + number, BirdsArt.PERCHES.get(number - 1)));
        }
        return rows + (stage.hasCat() ? row("The cat's first line", BirdsArt.CAT_PLACE) : "");
    }

    private static String row(String part, BirdsArt.Place place) {
        return "| " + part + " | " + place.line() + " | " + place.column() + " |\n";
    }

    @Override
    public List<ExampleRun> examples() {
        return List.of(
                fullGame("first-minutes", "A minute passes, and then the cat comes.", 7, "n c q"),
                fullGame("long-watch", "The tree fills and empties over twenty minutes.", 42, "n ".repeat(20) + "q"),
                fullGame("cat-twice", "The cat stays, and the birds are gone.", 3, "n n n c c n n q"),
                fullGame("wrong-commands", "Unknown commands take no time, and capitals work.", 9, "x N next C ? Q"),
                fullGame("input-runs-out", "The output stops after the last prompt.", 2_147_483_646, "n n"),
                new ExampleRun(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        11,
                        Map.of(),
                        List.of("", "n", "  ", " c ", "", "q")),
                fullGame("large-seed", "The dice need 64 bits.", 1_999_999_999, "n n n n q"),
                stage(1, Map.of(), ""),
                stage(2, Map.of("birds", "RLRLRLRL"), ""),
                stage(3, Map.of("birds", "LR-LR--R"), ""),
                stage(4, Map.of(), "n c q"),
                stage(5, Map.of(), "n n q"),
                stage(6, Map.of(), "n n n q"),
                stage(7, Map.of(), "n n q"),
                stage(8, Map.of("cat", "on"), "n q"),
                stage(9, Map.of(), "n c c n q"));
    }

    @Override
    public List<ExampleRun> examplesOfAnotherForm(Setup setup) {
        Stage stage = new Stage(setup.options().number(Birds.STAGE));
        Map<String, String> options = setup.options().values();
        String first = stage.takesCatCommand() ? "n c q" : "n q";
        String quit = stage.loops() ? "q" : "";
        List<ExampleRun> examples = new ArrayList<>();
        examples.add(ExampleRun.of("first-run", "The program at this stage.", 7, options, stage.loops() ? first : ""));
        if (stage.number() > 1 && !stage.movesBirds()) {
            Setup other = setup.with(Map.of(Birds.BIRDS.name(), "R-LR--RL"));
            examples.add(ExampleRun.of(
                    "other-birds",
                    "The argument sets the birds.",
                    7,
                    other.options().values(),
                    quit));
        }
        if (stage.startsWithCat(true) != stage.startsWithCat(false)) {
            for (String cat : Birds.CAT.choices()) {
                Setup other = setup.with(Map.of(Birds.CAT.name(), cat));
                examples.add(ExampleRun.of(
                        "cat-" + cat,
                        "The cat is " + cat + ".",
                        7,
                        other.options().values(),
                        "n q"));
            }
        }
        if (stage.loops()) {
            examples.add(ExampleRun.of("long-watch", "Twenty more frames.", 42, options, "n ".repeat(20) + "q"));
            examples.addAll(ExampleRun.named(examples(), options, "wrong-commands", "input-runs-out", "blank-lines"));
        }
        return examples;
    }

    private static ExampleRun fullGame(String name, String shows, int seed, String commands) {
        return ExampleRun.of(name, shows, seed, Map.of(), commands);
    }

    private static ExampleRun stage(int number, Map<String, String> more, String commands) {
        Map<String, String> options = new HashMap<>(more);
        options.put("stage", String.valueOf(number));
        return ExampleRun.of(String.valueOf(number), "The program at stage " + number + ".", 7, options, commands)
                .as(ExampleRun.Kind.STAGE);
    }
}
