package dev.labarcade.games.explorer;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Draw;
import dev.labarcade.engine.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The walks that a student's explorer is tried on. */
final class ExplorerCases {

    private static final int WORLDS = 6;

    private ExplorerCases() {}

    static List<Case> of(Setup setup, Chance chance) {
        IntSupplier seeds = setup.usesSeed() ? chance::smallSeed : () -> Dice.MIN_SEED;
        List<Case> cases = new ArrayList<>();
        walksInAnyWorld().forEach(walk -> cases.add(caseOf(seeds.getAsInt(), walk)));
        for (Treasure treasure : Treasure.values()) {
            Setup seeded = setup.withSeed(seeds.getAsInt());
            String way = way(Position.START, worldOf(seeded).placeOf(treasure));
            cases.addAll(List.of(caseOf(seeded.seed(), way), caseOf(seeded.seed(), way + "xnsewsnwe")));
        }
        cases.addAll(setup.usesSeed() ? ofRandomWorlds(setup, chance) : ofTheFixedWorld());
        for (int i = 0; i < 3; i++) {
            cases.add(Case.of(seeds.getAsInt(), chance.words(80, "n e s w x " + chance.words(2, "n e s w"))));
        }
        cases.add(Case.ofWholeLines(Dice.MIN_SEED, "north", "e", "quit", "ss"));
        cases.add(Case.ofWholeLines(Dice.MIN_SEED, "n e", "w", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }

    static World worldOf(Setup setup) {
        return ((Journey) setup.start().state().value()).world();
    }

    private static Case caseOf(int seed, String walk) {
        return Case.of(seed, String.join(" ", walk.split("")));
    }

    private static List<String> walksInAnyWorld() {
        List<String> walks = new ArrayList<>(List.of("nwxseessq", "", "n", "e", "s", "w", "x", "1n?e"));
        for (String wall : List.of("n", "e", "s", "w")) {
            walks.add(wall.repeat(Position.EDGE + 2) + "x" + "nesw".replace(wall, ""));
        }
        for (String corner : List.of("ne", "es", "sw", "wn")) {
            walks.add(corner.repeat(Position.EDGE + 1) + "nesw");
        }
        return walks;
    }

    /** A student's own fifth treasure can be anywhere, so two of these go over every cell. */
    private static List<Case> ofTheFixedWorld() {
        List<Position> shortest = Stream.of(
                        Treasure.CHEST, Treasure.ARTWORK, Treasure.GEMSTONES, Treasure.IDOL, Treasure.EGG)
                .map(Treasure::position)
                .toList();
        return Stream.of(
                        past(shortest) + "ns",
                        sweep("e", "n") + way(new Position(Position.EDGE, Position.EDGE), Treasure.CHEST.position())
                                + "ns",
                        sweep("s", "w"))
                .map(walk -> caseOf(Dice.MIN_SEED, walk))
                .toList();
    }

    /** Whole games, among them one whose dice hit the start and one whose dice hit a cell twice. */
    private static List<Case> ofRandomWorlds(Setup setup, Chance chance) {
        int hitsTheStart = chance.seedThatDraws(Position.CELLS / 2, Position.CELLS);
        int hitsACellTwice = IntStream.iterate(chance.smallSeed(), seed -> seed + 1)
                .filter(seed -> drawsACellTwice(setup.withSeed(seed)))
                .findFirst()
                .orElseThrow();
        return IntStream.concat(
                        IntStream.of(hitsTheStart, hitsACellTwice),
                        IntStream.generate(chance::seed).limit(WORLDS))
                .mapToObj(seed ->
                        caseOf(seed, past(worldOf(setup.withSeed(seed)).places()) + "nsew"))
                .toList();
    }

    private static boolean drawsACellTwice(Setup setup) {
        List<Draw> draws = setup.start().draws();
        return draws.stream().map(Draw::result).distinct().count() < draws.size();
    }

    /** A walk from the start to each of these places in turn. */
    private static String past(List<Position> places) {
        StringBuilder walk = new StringBuilder();
        Position here = Position.START;
        for (Position next : places) {
            walk.append(way(here, next));
            here = next;
        }
        return walk.toString();
    }

    /** The shortest way from one place to another. */
    private static String way(Position from, Position to) {
        int east = to.x() - from.x();
        int north = to.y() - from.y();
        return (east > 0 ? "e" : "w").repeat(Math.abs(east)) + (north > 0 ? "n" : "s").repeat(Math.abs(north));
    }

    /** Goes to a corner, and from there over every cell, to and fro one way while moving on another. */
    private static String sweep(String along, String onward) {
        StringBuilder walk = new StringBuilder(
                opposite(along).repeat(Position.EDGE) + opposite(onward).repeat(Position.EDGE));
        for (int line = 0; line < Position.SIDE; line++) {
            walk.append(line == 0 ? "" : onward)
                    .append((line % 2 == 0 ? along : opposite(along)).repeat(Position.SIDE - 1));
        }
        return walk.toString();
    }

    private static String opposite(String direction) {
        return String.valueOf("swne".charAt("nesw".indexOf(direction)));
    }
}
