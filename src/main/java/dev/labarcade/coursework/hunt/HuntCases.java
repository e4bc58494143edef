package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the cases that try a student's hunt. Most fields are square, so that a program which knows only those is still tried in full. */
record HuntCases(Setup setup, CaseRandomizer random) {
    /** Fields larger than this are dug up whole only once. */
    private static final int SMALL_AREA = 50;

    /** The tour first, and then the edges of each rule. */
    List<TestCase> all() {
        List<TestCase> cases = new ArrayList<>(List.of(
                dug(random.smallSeed(), "26", "ba cb bd ea"),
                dug(random.smallSeed(), "4", ""),
                TestCase.of(random.smallSeed(), "")));
        for (String sizes : List.of(
                "4 27 0 5",
                "4x5 5x4 27x5 5x27 6x5",
                "ten 6",
                "5x x5 5x5x5 -5 5.5 6a 7*5",
                "99999999999 4294967301 007",
                "8,6")) {
            cases.add(dug(random.smallSeed(), sizes, "aa"));
        }
        for (String size : List.of("5", "26", "5x26", "26x5", "12x8", "7x14", "25x6", "6x24")) {
            cases.add(won(random.seed(), size, corners(sizeOf(size))));
        }
        for (String size : List.of("5", "8x5", "5x8")) {
            cases.add(dug(random.smallSeed(), size, justOutside(sizeOf(size))));
        }
        for (String digs : List.of("qq bb", "12 a1 bb", "a bb", "abc bb c,,d bb ,cd bb c.d bb", "c,d b,a")) {
            cases.add(won(random.smallSeed(), "7", digs));
        }
        addWholeFields(cases);
        addTreasures(cases);
        addWholeLines(cases);
        return cases.stream().distinct().toList();
    }

    /** Returns a game that repeats a dig and then digs everywhere, and a short game on a field that is not square. */
    List<TestCase> samples() {
        return List.of(
                dug(random.smallSeed(), "5", "bc bc " + everyCell("5", "bc")),
                dug(random.smallSeed(), "7x5", "gb bg q"));
    }

    /** With any dice these lead to a win: plainly, after a refusal, and after a repeat. */
    private void addWholeFields(List<TestCase> cases) {
        for (String start : sizeOf("5").area() <= SMALL_AREA
                ? List.of("", "zz", "zz yy", "bb bb", "cd cd", "dc dc")
                : List.of("")) {
            cases.add(dug(random.seed(), "5", start + " " + everyCell("5", start)));
        }
        if (asksForSize()) {
            // Mixing up width and height puts the first of these treasures elsewhere on the field, and the others
            // outside it.
            cases.add(dug(random.seedThatDraws(7, 45), "9x5", everyCell("9x5", "")));
            cases.add(dug(random.seedThatDraws(49, 50), "10x5", everyCell("10x5", "")));
            cases.add(dug(random.seedThatDraws(39, 40), "5x8", everyCell("5x8", "")));
        }
    }

    /** Adds cases that need our dice: a treasure in each corner, a hit with the first dig, and a cell that is drawn twice. */
    private void addTreasures(List<TestCase> cases) {
        Size size = sizeOf("6");
        for (int cell : List.of(0, size.width() - 1, size.area() - size.width(), size.area() - 1)) {
            cases.add(won(random.seedThatDraws(cell, size.area()), "6", "cc"));
        }
        cases.add(won(random.smallSeed(), "10", ""));
        cases.add(won(random.smallSeed(), "8", "zz bc bc"));
        cases.add(won(Dice.MAX_SEED, "10", "ab"));
        int treasures = setup.options().number(Hunt.TREASURES);
        IntStream.rangeClosed(1, treasures > 1 ? 2_000 : 0)
                .filter(seed -> drawn(seed, "5").limit(treasures).distinct().count() < treasures)
                .findFirst()
                .ifPresent(seed -> cases.add(won(seed, "5", "")));
    }

    /** Sizes and digs with spaces in them. */
    private void addWholeLines(List<TestCase> cases) {
        for (String size : asksForSize() ? List.of("12 8", "7 x 9", "6X5") : List.<String>of()) {
            cases.add(TestCase.ofWholeLines(random.smallSeed(), "5 5 5", size, "aa"));
        }
        if (asksForSize()) {
            cases.add(TestCase.ofWholeLines(random.smallSeed(), "quit", "Quit", "Q"));
        }
        for (List<String> digs : List.of(
                List.of("c d", "b , a", "d\tc", "Ab", "cB", "x".repeat(Command.MAX_LENGTH)),
                List.of("aa bb"),
                List.of("q q", "quit", "Quit"))) {
            List<String> lines = new ArrayList<>(dug(1, "26", "").lines());
            lines.addAll(digs);
            cases.add(new TestCase(TestCase.Aim.INPUT, random.smallSeed(), lines));
        }
    }

    /** A case that answers the size prompt, if there is one, and then digs. */
    TestCase dug(int seed, String sizes, String digs) {
        return TestCase.of(seed, (asksForSize() ? sizes : "") + " " + digs);
    }

    /** Returns a case like {@code dug} that then digs up every treasure, with two more digs between finds. */
    TestCase won(int seed, String size, String digs) {
        String finds = drawn(seed, size)
                .distinct()
                .limit(setup.options().number(Hunt.TREASURES))
                .map(HuntCases::name)
                .reduce((sofar, next) -> sofar + " " + sofar.substring(0, 2) + " aa " + next)
                .orElseThrow();
        return dug(seed, size, digs + " " + finds);
    }

    /** The cells that a seed draws, one after another. */
    private Stream<Cell> drawn(int seed, String text) {
        Size size = sizeOf(text);
        return Stream.iterate(new Dice(seed).roll(), Dice::roll).map(dice -> size.cell(dice.state() % size.area()));
    }

    /** A dig in each corner, and at one more cell. */
    private static String corners(Size size) {
        return names(Stream.of(
                new Cell(0, 0),
                new Cell(1, 2),
                new Cell(size.width() - 1, 0),
                new Cell(0, size.height() - 1),
                new Cell(size.width() - 1, size.height() - 1)));
    }

    /** A dig beyond the last column, and one below the last row. */
    private static String justOutside(Size size) {
        return names(Stream.of(new Cell(size.width() % Size.MAX, 0), new Cell(0, size.height() % Size.MAX)));
    }

    /** Returns a dig for each cell that is not in {@code dug}. The last row and column come last, since a program may wrongly refuse them. */
    private String everyCell(String text, String dug) {
        return names(sizeOf(text).cells().stream()
                .filter(cell -> !dug.contains(name(cell)))
                .sorted(Comparator.comparingInt(cell -> Math.max(cell.column(), cell.row()))));
    }

    /** Whether the size is typed, and not an option. */
    private boolean asksForSize() {
        return setup.options().get(Hunt.SIZE).isEmpty();
    }

    /** The size that a case gets when it would type this one. */
    private Size sizeOf(String text) {
        return Size.parse(asksForSize() ? text : setup.options().get(Hunt.SIZE)).orElseThrow();
    }

    /** A dig at this cell. */
    private static String name(Cell cell) {
        return cell.name().toLowerCase(Locale.ROOT);
    }

    /** Digs at these cells. */
    private static String names(Stream<Cell> cells) {
        return cells.map(HuntCases::name).collect(Collectors.joining(" "));
    }
}
