package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.checks.ExpectedDiceDraws;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.FieldSize;
import dev.labarcade.games.hunt.Hunt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds the test cases for a student's treasure hunt. Most cases use a square field, so that a program that supports
 * only square fields is still tested on every other rule.
 */
record HuntCases(Setup setup, TestCaseRandomizer random) {
    /**
     * A playing field counts as small if it has at most this many cells. Digging every cell takes many commands, so a
     * larger field gets only one test case that does so.
     */
    private static final int SMALL_AREA = 50;

    /** The number of seeds to try when looking for a seed that picks the same cell for two treasures. */
    private static final int SEEDS_TO_SEARCH = 2_000;

    /** Returns all the test cases: first a short valid game, and then the boundary conditions of each rule. */
    List<TestCase> all() {
        List<TestCase> cases = new ArrayList<>(List.of(
                digging(random.smallSeed(), "26", "ba cb bd ea"),
                digging(random.smallSeed(), "4", ""),
                TestCase.of(random.smallSeed(), "")));
        for (String sizes : List.of(
                "4 27 0 5",
                "4x5 5x4 27x5 5x27 6x5",
                "ten 6",
                "5x x5 5x5x5 -5 5.5 6a 7*5",
                "99999999999 4294967301 007",
                "8,6")) {
            cases.add(digging(random.smallSeed(), sizes, "aa"));
        }
        for (String size : List.of("5", "26", "5x26", "26x5", "12x8", "7x14", "25x6", "6x24")) {
            cases.add(winning(random.seed(), size, corners(sizeOf(size))));
        }
        for (String size : List.of("5", "8x5", "5x8")) {
            cases.add(digging(random.smallSeed(), size, justOutside(sizeOf(size))));
        }
        for (String digs : List.of("qq bb", "12 a1 bb", "a bb", "abc bb c,,d bb ,cd bb c.d bb", "c,d b,a")) {
            cases.add(winning(random.smallSeed(), "7", digs));
        }
        addWholeFields(cases);
        addTreasures(cases);
        addWholeLines(cases);
        return cases.stream().distinct().toList();
    }

    /**
     * Returns two sample games. The first repeats a dig and then digs every cell. The second is a short game on a field
     * that is not square.
     */
    List<TestCase> samples() {
        return List.of(
                digging(random.smallSeed(), "5", "bc bc " + everyCell("5", "bc")),
                digging(random.smallSeed(), "7x5", "gb bg q"));
    }

    /**
     * Adds test cases that dig at every cell of the playing field, so that they win wherever the treasure is. Some of
     * them first dig outside the field, or dig at one cell twice.
     */
    private void addWholeFields(List<TestCase> cases) {
        boolean isSmall = sizeOf("5").area() <= SMALL_AREA;
        List<String> starts = isSmall ? List.of("", "zz", "zz yy", "bb bb", "cd cd", "dc dc") : List.of("");
        for (String start : starts) {
            cases.add(digging(random.seed(), "5", start + " " + everyCell("5", start)));
        }
        if (asksForSize()) {
            // The next three cases catch a program that swaps width and height. With the first seed, the swap buries
            // the treasure in the wrong cell. With the other two seeds, it buries the treasure outside the field.
            cases.add(digging(random.seedThatDraws(7, 45), "9x5", everyCell("9x5", "")));
            cases.add(digging(random.seedThatDraws(49, 50), "10x5", everyCell("10x5", "")));
            cases.add(digging(random.seedThatDraws(39, 40), "5x8", everyCell("5x8", "")));
        }
    }

    /**
     * Adds cases whose seeds bury the treasure in a special place, such as a corner or the first cell that is dug. The
     * seeds have this effect only if the program uses the assignment's random number generator.
     */
    private void addTreasures(List<TestCase> cases) {
        FieldSize size = sizeOf("6");
        for (int cell : List.of(0, size.width() - 1, size.area() - size.width(), size.area() - 1)) {
            cases.add(winning(random.seedThatDraws(cell, size.area()), "6", "cc"));
        }
        cases.add(winning(random.smallSeed(), "10", ""));
        cases.add(winning(random.smallSeed(), "8", "zz bc bc"));
        cases.add(winning(Dice.MAX_SEED, "10", "ab"));
        int treasures = setup.options().number(Hunt.TREASURES);
        int area = sizeOf("5").area();
        for (int seed = Dice.MIN_SEED; seed <= SEEDS_TO_SEARCH; seed++) {
            if (ExpectedDiceDraws.repeatsWithin(treasures, seed, area)) {
                cases.add(winning(seed, "5", ""));
                return;
            }
        }
    }

    /** Adds cases that test whether the program reads whole lines, by typing input with spaces, such as "12 8". */
    private void addWholeLines(List<TestCase> cases) {
        if (asksForSize()) {
            for (String size : List.of("12 8", "7 x 9", "6X5")) {
                cases.add(TestCase.ofWholeLines(random.smallSeed(), "5 5 5", size, "aa"));
            }
            cases.add(TestCase.ofWholeLines(random.smallSeed(), "quit", "Quit", "Q"));
        }
        for (List<String> digs : List.of(
                List.of("c d", "b , a", "d\tc", "Ab", "cB", "x".repeat(Command.MAX_LENGTH)),
                List.of("aa bb"),
                List.of("q q", "quit", "Quit"))) {
            List<String> lines = new ArrayList<>(digging(1, "26", "").lines());
            lines.addAll(digs);
            cases.add(new TestCase(TestCase.Aim.INPUT, random.smallSeed(), lines));
        }
    }

    /**
     * Returns a test case that answers the game's question about the field size, and then digs.
     *
     * @param sizes the answers to type, separated by spaces. In "4 5", the game refuses 4 as too small and asks again.
     *     The answers are left out if the game does not ask for a size.
     * @param digs the cells to dig at, separated by spaces, such as "ba cb"
     */
    TestCase digging(int seed, String sizes, String digs) {
        return TestCase.of(seed, (asksForSize() ? sizes : "") + " " + digs);
    }

    /**
     * Returns a test case that wins the game by digging wherever the seed buries a treasure.
     *
     * @param size the size of the playing field, such as "12x8"
     * @param digs the cells to dig at before going for the treasures, such as "ba cb"
     */
    TestCase winning(int seed, String size, String digs) {
        List<Cell> treasures = ObservedHunt.drawTreasures(setup.withSeed(seed), sizeOf(size));
        // With several treasures, also test how the game carries on after one is found. Dig again at the first
        // treasure's cell, which must now be empty. Then dig at the top left cell, which is usually a miss.
        String betweenFinds = " " + digAt(treasures.get(0)) + " aa ";
        String finds = treasures.stream().map(HuntCases::digAt).collect(Collectors.joining(betweenFinds));
        return digging(seed, size, digs + " " + finds);
    }

    /** Returns commands that dig in each corner of the field and at one inner cell. */
    private static String corners(FieldSize size) {
        return digsAt(Stream.of(
                new Cell(0, 0),
                new Cell(1, 2),
                new Cell(size.width() - 1, 0),
                new Cell(0, size.height() - 1),
                new Cell(size.width() - 1, size.height() - 1)));
    }

    /** Returns commands that dig just beyond the last column and just below the last row. */
    private static String justOutside(FieldSize size) {
        return digsAt(Stream.of(new Cell(size.width() % FieldSize.MAX, 0), new Cell(0, size.height() % FieldSize.MAX)));
    }

    /**
     * Returns commands that dig every cell except those in {@code alreadyDug}, working outwards from the top left. The
     * last row and column are left until late, because a faulty program may refuse to dig there.
     *
     * @param text the field's size as the player types it, such as "9x5"
     */
    private String everyCell(String text, String alreadyDug) {
        return digsAt(sizeOf(text).cells().stream()
                .filter(cell -> !alreadyDug.contains(digAt(cell)))
                .sorted(Comparator.comparingInt(cell -> Math.max(cell.column(), cell.row()))));
    }

    /** Returns whether the game asks the player for the field's size. It does unless the {@code size} option is set. */
    private boolean asksForSize() {
        return setup.options().get(Hunt.SIZE).isEmpty();
    }

    /**
     * Returns the size of a test case's playing field. This is the value of the {@code size} option if that option is
     * set. Otherwise the size is parsed from {@code text}.
     */
    private FieldSize sizeOf(String text) {
        return FieldSize.parse(asksForSize() ? text : setup.options().get(Hunt.SIZE))
                .orElseThrow();
    }

    private static String digAt(Cell cell) {
        return cell.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the commands that dig at the cells, separated by spaces. */
    private static String digsAt(Stream<Cell> cells) {
        return cells.map(HuntCases::digAt).collect(Collectors.joining(" "));
    }
}
