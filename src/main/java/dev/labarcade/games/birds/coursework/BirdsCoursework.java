package dev.labarcade.games.birds.coursework;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Example;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.birds.BirdsArt;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a student needs to write Birds in a Tree. */
public final class BirdsCoursework implements Coursework {

    private static final Birds GAME = new Birds();

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public Checks checks() {
        return new BirdsChecks();
    }

    @Override
    public Map<String, String> insertions(Wording wording) {
        return Map.of("tree", BirdsArt.emptyTree(), "cat", BirdsArt.CAT, "places", places());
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

    /** The rows of the table that says where the birds and the cat go. */
    private static String places() {
        StringBuilder rows = new StringBuilder();
        for (int number = 1; number <= Tree.PERCHES; number++) {
            rows.append(row("Perch " + number, BirdsArt.PERCHES.get(number - 1)));
        }
        return rows + row("The cat's first line", BirdsArt.CAT_PLACE);
    }

    private static String row(String part, BirdsArt.Place place) {
        return "| " + part + " | " + place.line() + " | " + place.column() + " |\n";
    }

    @Override
    public List<Example> examples() {
        return List.of(
                full("first-minutes", "A minute passes, and then the cat comes.", 7, "n c q"),
                full("long-watch", "The tree fills and empties over twenty minutes.", 42, "n ".repeat(20) + "q"),
                full("cat-twice", "The cat stays, and the birds are gone.", 3, "n n n c c n n q"),
                full("wrong-commands", "Unknown commands take no time, and capitals work.", 9, "x N next C ? Q"),
                full("input-runs-out", "The output stops after the last prompt.", 2_147_483_646, "n n"),
                new Example(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        11,
                        Map.of(),
                        List.of("", "n", "  ", " c ", "", "q")),
                full("large-seed", "The dice need 64 bits.", 1_999_999_999, "n n n n q"),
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

    private static Example full(String name, String shows, int seed, String commands) {
        return Example.of(name, shows, seed, Map.of(), commands);
    }

    private static Example stage(int number, Map<String, String> more, String commands) {
        Map<String, String> options = new HashMap<>(more);
        options.put("stage", String.valueOf(number));
        return Example.of("stage-" + number, "The program at stage " + number + ".", 7, options, commands);
    }
}
