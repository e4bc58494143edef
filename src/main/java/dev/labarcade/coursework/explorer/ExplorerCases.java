package dev.labarcade.coursework.explorer;

import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.explorer.ExplorerState;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/**
 * Builds the test cases for a student's Hidden Treasure Explorer. A walk is written as a string with one letter for
 * each command.
 */
final class ExplorerCases {

    private static final int WORLDS = 3;

    private ExplorerCases() {}

    static List<TestCase> of(Setup setup, TestCaseRandomizer random) {
        IntSupplier seeds = setup.usesSeed() ? random::smallSeed : () -> Dice.MIN_SEED;
        List<TestCase> cases = new ArrayList<>();
        walksInAnyWorld().forEach(walk -> cases.add(caseOf(seeds.getAsInt(), walk)));
        cases.add(caseOf(seeds.getAsInt(), "ess" + "ns".repeat(Treasure.COUNT)));
        for (Treasure treasure : Treasure.values()) {
            Setup seeded = setup.withSeed(seeds.getAsInt());
            String way = way(Position.START, worldOf(seeded).placeOf(treasure));
            cases.add(caseOf(seeded.seed(), way + (treasure.equals(Treasure.IDOL) ? "xns" : "nsew")));
        }
        cases.addAll(setup.usesSeed() ? ofRandomWorlds(setup, random) : ofTheFixedWorld());
        for (int i = 0; i < 2; i++) {
            cases.add(TestCase.of(seeds.getAsInt(), random.words(80, "n e s w x " + random.words(2, "n e s w"))));
        }
        cases.add(TestCase.of(Dice.MIN_SEED, "north North e east East n south South west WEST quit Quit ss")
                .aimedAt(TestCase.Aim.INPUT));
        cases.add(TestCase.ofWholeLines(Dice.MIN_SEED, "n e", "w", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }

    static World worldOf(Setup setup) {
        return ((ExplorerState) setup.start().state().value()).world();
    }

    private static TestCase caseOf(int seed, String walk) {
        return TestCase.of(seed, String.join(" ", walk.split("")));
    }

    private static List<String> walksInAnyWorld() {
        List<String> walks = new ArrayList<>(List.of("nwseenw", "x", "", "1n?e"));
        for (String wall : List.of("n", "e", "s", "w")) {
            walks.add(wall.repeat(Position.EDGE + 2) + "nesw".replace(wall, ""));
        }
        for (String corner : List.of("ne", "sw")) {
            walks.add(corner.repeat(Position.EDGE + 1) + "nesw");
        }
        return walks;
    }

    /**
     * Returns the test cases for the world without random treasures. The assignment places four treasures, and each
     * student may hide the fifth anywhere, so one case visits every cell. Another case avoids the world's edges, so
     * that it still works on a program that handles the edges wrongly.
     */
    private static List<TestCase> ofTheFixedWorld() {
        List<Treasure> shortestOrder =
                List.of(Treasure.CHEST, Treasure.ARTWORK, Treasure.GEMSTONES, Treasure.IDOL, Treasure.EGG);
        String toAllFive =
                walkThrough(shortestOrder.stream().map(Treasure::position).toList());
        String everyCell = sweep("e", "n", Position.EDGE);
        return List.of(
                caseOf(Dice.MIN_SEED, toAllFive + "ns"),
                caseOf(Dice.MIN_SEED, everyCell + wayBack(everyCell)),
                caseOf(Dice.MIN_SEED, sweep("s", "w", Position.EDGE - 1)));
    }

    /**
     * Returns test cases that play whole games with randomly placed treasures. Two cases check that the program picks
     * again when a random cell cannot take a treasure. In one, the seed makes the program pick the player's starting
     * cell. In the other, the seed makes it pick the same cell twice.
     */
    private static List<TestCase> ofRandomWorlds(Setup setup, TestCaseRandomizer random) {
        int drawsTheStart = random.seedThatDraws(Position.CELLS / 2, Position.CELLS);
        int drawsTwice = random.smallSeed();
        while (!drawsACellTwice(setup.withSeed(drawsTwice))) {
            drawsTwice++;
        }
        List<TestCase> cases = new ArrayList<>();
        cases.add(caseOf(random.seed(), sweep("e", "n", Position.EDGE)));
        cases.add(toEveryTreasure(setup.withSeed(drawsTheStart)));
        cases.add(toEveryTreasure(setup.withSeed(drawsTwice)));
        for (int i = 0; i < WORLDS; i++) {
            cases.add(toEveryTreasure(setup.withSeed(random.seed())));
        }
        return cases;
    }

    private static TestCase toEveryTreasure(Setup setup) {
        return caseOf(setup.seed(), walkThrough(worldOf(setup).places()) + "nsew");
    }

    private static boolean drawsACellTwice(Setup setup) {
        List<DiceDraw> draws = setup.start().draws();
        return draws.stream().map(DiceDraw::result).distinct().count() < draws.size();
    }

    /** Returns a walk that begins at the starting cell and visits the given places in order. */
    static String walkThrough(List<Position> places) {
        StringBuilder walk = new StringBuilder();
        Position here = Position.START;
        for (Position next : places) {
            walk.append(way(here, next));
            here = next;
        }
        return walk.toString();
    }

    /** Returns a shortest walk between two places. */
    private static String way(Position from, Position to) {
        int east = to.x() - from.x();
        int north = to.y() - from.y();
        return (east > 0 ? "e" : "w").repeat(Math.abs(east)) + (north > 0 ? "n" : "s").repeat(Math.abs(north));
    }

    /**
     * Returns a walk that zigzags over every cell of a square, starting from a corner.
     *
     * @param along the direction in which the walk first crosses the square
     * @param onward the direction of the single step between one crossing and the next
     * @param edge the number of cells from the square's centre to each side
     */
    private static String sweep(String along, String onward, int edge) {
        StringBuilder walk = new StringBuilder(
                opposite(along).repeat(edge) + opposite(onward).repeat(edge));
        for (int line = 0; line <= 2 * edge; line++) {
            walk.append(line == 0 ? "" : onward).append((line % 2 == 0 ? along : opposite(along)).repeat(2 * edge));
        }
        return walk.toString();
    }

    private static String wayBack(String walk) {
        return new StringBuilder(walk)
                .reverse()
                .chars()
                .mapToObj(step -> opposite(Character.toString(step)))
                .collect(Collectors.joining());
    }

    private static String opposite(String direction) {
        return String.valueOf("swne".charAt("nesw".indexOf(direction)));
    }
}
