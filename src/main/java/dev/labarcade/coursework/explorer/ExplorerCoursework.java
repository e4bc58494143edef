package dev.labarcade.coursework.explorer;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.Explorer;
import dev.labarcade.games.explorer.ExplorerArt;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Treasure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Describes the Hidden Treasure Explorer assignment. */
public final class ExplorerCoursework implements Coursework {

    private static final Explorer GAME = new Explorer();

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public GameChecks checks() {
        return new ExplorerChecks();
    }

    @Override
    public List<CodingStandard> standards() {
        return List.of(
                CodingStandard.NO_GLOBALS,
                CodingStandard.functionsBesideMain(3),
                CodingStandard.HEADER_WITH_DECLARATION,
                CodingStandard.PSEUDOCODE,
                CodingStandard.ownWords("own-treasure", "The fifth treasure is your own, and not ours.", Treasure.EGG));
    }

    @Override
    public Map<String, Object> insertions(Setup setup) {
        Wording wording = setup.wording();
        String treasures = Arrays.stream(Treasure.values())
                .map(treasure -> tableRow(treasure, setup))
                .collect(Collectors.joining("\n"));
        String boxes = ExplorerArt.inLines(wording.text(ExplorerMessage.EDGE, Direction.NORTH))
                + ExplorerArt.inStars(wording.text(ExplorerMessage.FOUND, Treasure.CHEST));
        return Map.of("isRandom", setup.usesSeed(), "treasures", treasures, "boxes", boxes.stripTrailing());
    }

    private static String tableRow(Treasure treasure, Setup setup) {
        String place =
                setup.usesSeed() ? "The dice decide." : treasure.position().text();
        return "| " + AssignmentPageHelpers.code(setup.wording().text(treasure)) + " | " + place + " |";
    }

    @Override
    public List<ExampleRun> examples() {
        return List.of(
                walk("first-treasure", "Three steps to the gemstones.", "essq"),
                walk("north-and-east-walls", "Two edges of the world.", "n".repeat(11) + "e".repeat(12) + "q"),
                walk("south-and-west-walls", "The other two edges.", "s".repeat(11) + "w".repeat(12) + "q"),
                walk("second-visit", "A treasure shows twice and counts once.", "eennnsnq"),
                walk(
                        "all-five",
                        "Every treasure, and one more visit after the last.",
                        "ess" + "eeeennnn" + "wwwn" + "wwwwwwwssssss" + "wwwnnnnnnnnnn" + "snq"),
                new ExampleRun(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        1,
                        Map.of(),
                        List.of("", "n", "  ", " e ", "q")),
                walk("input-runs-out", "The output stops after the last prompt.", "ne"),
                ExampleRun.of("wrong-commands", "Unknown commands, and capitals.", 1, Map.of(), "north x N 7 W Q"),
                ExampleRun.extra(
                        "random-world",
                        "The dice hide the treasures, and each step tells a distance.",
                        7,
                        Map.of("world", "random"),
                        "n n e e s w q"));
    }

    @Override
    public List<ExampleRun> examplesOfAnotherForm(Setup setup) {
        Map<String, String> options = setup.options().values();
        int seed = ExplorerRules.SEED_THAT_DRAWS_THE_START;
        String toAllFive = ExplorerCases.walkThrough(
                        ExplorerCases.worldOf(setup.withSeed(seed)).places()) + "nq";
        List<ExampleRun> examples = new ArrayList<>();
        examples.add(walk("first-steps", "Each step tells a distance.", "nesq").with(options));
        examples.add(new ExampleRun(
                "all-five",
                "Every treasure, with one of them drawn again.",
                seed,
                options,
                List.of(toAllFive.split(""))));
        examples.addAll(ExampleRun.named(
                examples(), options, "north-and-east-walls", "blank-lines", "input-runs-out", "wrong-commands"));
        return examples;
    }

    private static ExampleRun walk(String name, String shows, String keys) {
        return new ExampleRun(
                name,
                shows,
                1,
                Map.of(),
                keys.chars().mapToObj(Character::toString).toList());
    }
}
