package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.games.hunt.Hunt;
import java.util.List;
import java.util.Map;

/** Describes the assignment for The Troll's Treasure. */
public final class HuntCoursework implements Coursework {

    private static final Hunt GAME = new Hunt();

    /** The seed for the sample field in the assignment. On a field of 6x5, this seed buries the treasure at cell DC. */
    private static final int SEED_OF_THE_SAMPLE = 15;

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public GameChecks checks() {
        return new HuntChecks();
    }

    @Override
    public List<CodingStandard> standards() {
        return List.of(
                CodingStandard.NO_GLOBALS,
                CodingStandard.functionsOfAtMost(20),
                CodingStandard.FUNCTION_COMMENTS,
                CodingStandard.GRID,
                CodingStandard.STRUCT,
                CodingStandard.STANDARD_LIBRARIES,
                CodingStandard.HEADER_WITH_NAME);
    }

    @Override
    public Map<String, String> required() {
        // In the assignment, the player may dig at the same cell twice, and both digs count as tries.
        return Map.of("repeats", "allow");
    }

    @Override
    public Map<String, Object> insertions(Setup setup) {
        Options options = setup.options();
        return Map.of(
                "size", options.get(Hunt.SIZE),
                "treasures", options.number(Hunt.TREASURES),
                "hasSeveral", options.number(Hunt.TREASURES) > 1,
                "blocksRepeats", options.get(Hunt.REPEATS).equals("block"),
                "marksDistances", options.get(Hunt.MARKS).equals("distance"),
                "field", sample(options.get(Hunt.MARKS)).stripTrailing());
    }

    /** Returns the drawing of a small field after one miss and one hit. */
    private static String sample(String marks) {
        Setup setup = Setup.parse(GAME, Map.of("size", "6x5", "marks", marks), () -> SEED_OF_THE_SAMPLE);
        List<Step> steps = Run.ofLines(setup, List.of("aa", "dc")).steps();
        return steps.get(2).printed().get(0).text();
    }

    @Override
    public List<ExampleRun> examples() {
        Map<String, String> required = required();
        List<String> wrongInput =
                List.of("4", "27x5", "ten", "12 x 8", "ma", "ai", "c", "c,,d", "12", "c d", "C,D", "e , f", "Q");
        return List.of(
                ExampleRun.of("smallest-field", "A miss and a hit on a field of 5x5.", 7, required, "5 aa ce"),
                ExampleRun.of(
                        "largest-field",
                        "The corners of a field of 26x26, where QQ is a cell.",
                        1,
                        required,
                        "26 aa za zz qq pk"),
                ExampleRun.of("one-try", "A hit with the first dig.", 1, required, "10 bh"),
                new ExampleRun(
                        "wrong-input",
                        "Bad sizes, bad digs, a repeat, and the ways to write a dig.",
                        5,
                        required,
                        wrongInput),
                ExampleRun.of("quit-at-once", "Quitting at the size prompt.", 1, required, "q"),
                new ExampleRun(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        11,
                        required,
                        List.of("", " 7x5 ", "", "  ", " bb ", "q")),
                ExampleRun.of("input-runs-out", "The output stops after the last prompt.", 23, required, "6 ab"),
                ExampleRun.of("large-seed", "The dice need 64 bits.", 1_999_999_999, required, "9x6 aa ia q"),
                ExampleRun.extra("blocked-repeats", "A repeat is not a try.", 7, Map.of("size", "5x5"), "aa aa ce"),
                ExampleRun.extra(
                        "five-treasures",
                        "Five treasures, one of them drawn twice, and a second dig at a treasure found.",
                        11,
                        Map.of("treasures", "5", "repeats", "allow"),
                        "5,5 aa bb bb eb ec ed bc"),
                ExampleRun.extra(
                        "distance-marks",
                        "Distances in the cells, measured anew after a find.",
                        3,
                        Map.of("size", "20x6", "treasures", "2", "repeats", "allow", "marks", "distance"),
                        "aa ta ne aa ta cf"));
    }

    /**
     * A teacher can set a variant of the assignment, such as one with five treasures. Returns example games for that
     * variant. Their input is generated, because the winning digs depend on the grid's size and the number of
     * treasures.
     */
    @Override
    public List<ExampleRun> examplesOfAnotherForm(Setup setup) {
        HuntCases cases = new HuntCases(setup, new TestCaseRandomizer(1));
        return List.of(
                example("first-digs", "A dig, and giving up.", setup, cases.digging(7, "5", "aa q")),
                example("whole-game", "Misses, and then every treasure.", setup, cases.winning(7, "5", "aa ea")),
                example("first-try", "A hit with the first dig.", setup, cases.winning(1, "10", "")),
                example(
                        "wrong-input",
                        "Refusals, and a repeat.",
                        setup,
                        cases.digging(5, "4 ten 12x8", "c 12 aa aa Q")),
                example(
                        "input-runs-out",
                        "The output stops after the last prompt.",
                        setup,
                        cases.digging(23, "6", "ab")),
                example("large-seed", "The dice need 64 bits.", setup, cases.digging(1_999_999_999, "9x6", "aa q")));
    }

    private static ExampleRun example(String name, String shows, Setup setup, TestCase played) {
        return new ExampleRun(name, shows, played.seed(), setup.options().values(), played.lines());
    }
}
