package dev.labarcade.games.hunt;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Makes the cases that try a student's hunt. */
record HuntCases(Setup setup, Chance chance) {

    /** The tour first, and then the edges of each rule. */
    List<Case> all() {
        List<Case> cases = new ArrayList<>();
        cases.add(won(chance.smallSeed(), "3 8x6", "zz aa ba aa"));
        cases.add(Case.of(chance.smallSeed(), "q"));
        cases.add(dug(chance.smallSeed(), "5", "q"));
        cases.add(dug(chance.smallSeed(), "4 q", ""));
        addSizes(cases);
        addDigs(cases);
        addTreasures(cases);
        addWholeLines(cases);
        return cases.stream().distinct().toList();
    }

    /** Each limit of the size on each side, and each way to write one. */
    private void addSizes(List<Case> cases) {
        for (String sizes : List.of(
                "4 27 5",
                "4x5 5x4 5x6",
                "27x5 5x27 0 6x5",
                "ten 5x x5 7*5",
                "5x5x5 -5 5.5 6a 8,6",
                "99999999999 4294967301 007")) {
            cases.add(dug(chance.smallSeed(), sizes, "aa"));
        }
        for (String text : List.of("5", "26", "5x26", "26x5", "12x8", "9x14")) {
            Size size = sizeOf(text);
            String corners = "aa " + name(size.width() - 1, 0) + " " + name(0, size.height() - 1) + " "
                    + name(size.width() - 1, size.height() - 1);
            cases.add(won(
                    chance.seed(),
                    text,
                    corners + " " + name(size.width() % Size.MAX, 0) + " " + name(0, size.height() % Size.MAX)
                            + " qq"));
        }
    }

    /** What is a dig and what is not, repeats, and fields dug up whole, where any dice must lead to a win. */
    private void addDigs(List<Case> cases) {
        for (String digs : List.of("a 12 a1", "abc c,,d ,cd c.d", "c,d b,a", "bc bc", "cb ba cb cb", "zz bb")) {
            cases.add(won(chance.smallSeed(), "7x6", digs));
        }
        for (String text : List.of("5", "6x5", "5x7", "7x5")) {
            List<Cell> cells = new ArrayList<>(sizeOf(text).cells());
            Collections.rotate(cells, chance.below(cells.size()));
            cases.add(dug(chance.seed(), text, names(cells)));
        }
    }

    /** A treasure in each corner, hits at once with many seeds, and a cell that is drawn twice. */
    private void addTreasures(List<Case> cases) {
        Size size = sizeOf("8x5");
        for (int cell : List.of(0, size.width() - 1, size.area() - size.width(), size.area() - 1)) {
            cases.add(won(chance.seedThatDraws(cell, size.area()), "8x5", "cc"));
        }
        for (String text : List.of("5", "10", "6x11", "20x7")) {
            cases.add(won(chance.smallSeed(), text, ""));
            cases.add(won(chance.seed(), text, ""));
            cases.add(won(chance.seed(), text, "bd"));
        }
        cases.add(won(Dice.MAX_SEED, "10", "ab"));
        IntStream.rangeClosed(1, setup.options().number(Hunt.TREASURES) > 1 ? 2_000 : 0)
                .filter(seed -> stepsOf(seed, "5").stream()
                                .mapToInt(step -> step.draws().size())
                                .sum()
                        > setup.options().number(Hunt.TREASURES))
                .findFirst()
                .ifPresent(seed -> cases.add(won(seed, "5", "")));
    }

    /** Sizes and digs with spaces in them. */
    private void addWholeLines(List<Case> cases) {
        for (String size : List.of("12 8", "7 x 9", "6X5", "8 , 6")) {
            List<String> lines = new ArrayList<>(asksForSize() ? List.of("5 5 5", size) : List.of());
            lines.addAll(List.of("c d", "b , a", "aa bb", "d\tc", "q q", "x".repeat(Command.MAX_LENGTH)));
            cases.add(new Case(Case.Aim.INPUT, chance.smallSeed(), lines));
        }
    }

    /** A case that answers the size prompt, if there is one, and then digs. */
    private Case dug(int seed, String sizes, String digs) {
        return Case.of(seed, (asksForSize() ? sizes : "") + " " + digs);
    }

    /** The same, going on to dig up each treasure. Where there are several, each find is followed by two more digs. */
    private Case won(int seed, String sizes, String digs) {
        List<Step> steps = stepsOf(seed, sizes);
        Field field = Objects.requireNonNull(
                ((Search) steps.get(steps.size() - 1).state().value()).field());
        String finds = field.buried().stream()
                .map(cell -> names(List.of(cell)))
                .reduce((sofar, next) -> sofar + " " + sofar.substring(0, 2) + " aa " + next)
                .orElseThrow();
        return dug(seed, sizes, digs + " " + finds);
    }

    /** The steps of a game up to the one that buries the treasures. */
    private List<Step> stepsOf(int seed, String sizes) {
        return Run.ofLines(setup.withSeed(seed), dug(seed, sizes, "").lines()).steps();
    }

    /** Whether the size is typed, and not an option. */
    private boolean asksForSize() {
        return setup.options().get(Hunt.SIZE).isEmpty();
    }

    /** The size that a case gets when it would type this one. */
    private Size sizeOf(String text) {
        return Size.parse(asksForSize() ? text : setup.options().get(Hunt.SIZE)).orElseThrow();
    }

    /** A dig at this place. */
    private static String name(int column, int row) {
        return names(List.of(new Cell(column, row)));
    }

    /** Digs at these cells. */
    private static String names(List<Cell> cells) {
        return Cell.names(cells).replace(",", "").toLowerCase(Locale.ROOT);
    }
}
