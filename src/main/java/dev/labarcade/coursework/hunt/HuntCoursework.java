package dev.labarcade.coursework.hunt;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.games.hunt.Hunt;
import java.util.List;
import java.util.Map;

/** What a student needs to write The Troll's Treasure. */
public final class HuntCoursework implements Coursework {

    private static final Hunt GAME = new Hunt();

    /** It buries the treasure of a field of 6x5 at DC. */
    private static final int SEED_OF_THE_SAMPLE = 15;

    /** The game to write. */
    @Override
    public Game<?> game() {
        return GAME;
    }

    /** How a program is checked. */
    @Override
    public GameChecks checks() {
        return new HuntChecks();
    }

    /** How it must be written. */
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

    /** A second dig at a cell is a try: blocking it is an extra. */
    @Override
    public Map<String, String> required() {
        return Map.of("repeats", "allow");
    }

    /** Says which options this form of the game has, and draws its field. */
    @Override
    public Map<String, Object> insertions(Setup task) {
        Options options = task.options();
        return Map.of(
                "size", options.get(Hunt.SIZE),
                "treasures", options.number(Hunt.TREASURES),
                "hasSeveral", options.number(Hunt.TREASURES) > 1,
                "blocksRepeats", options.get(Hunt.REPEATS).equals("block"),
                "marksDistances", options.get(Hunt.MARKS).equals("distance"),
                "field", sample(options.get(Hunt.MARKS)).stripTrailing());
    }

    /** A small field after a miss and a hit. */
    private static String sample(String marks) {
        List<Step> steps = Run.ofLines(
                        Setup.parse(GAME, Map.of("size", "6x5", "marks", marks), () -> SEED_OF_THE_SAMPLE),
                        List.of("aa", "dc"))
                .steps();
        return steps.get(2).printed().get(0).text();
    }

    /** The runs of examples.zip. */
    @Override
    public List<ExampleRun> examples() {
        Map<String, String> required = required();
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
                        List.of(
                                "4", "27x5", "ten", "12 x 8", "ma", "ai", "c", "c,,d", "12", "c d", "C,D", "e , f",
                                "Q")),
                ExampleRun.of("quit-at-once", "Quitting at the size prompt.", 1, required, "q"),
                new ExampleRun(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        11,
                        required,
                        List.of("", " 7x5 ", "", "  ", " bb ", "q")),
                ExampleRun.of("input-runs-out", "The output stops after the last prompt.", 23, required, "6 ab"),
                ExampleRun.of("large-seed", "The dice need 64 bits.", 1_999_999_999, required, "9x6 aa ia q"),
                ExampleRun.of("extra-blocked-repeats", "A repeat is not a try.", 7, Map.of("size", "5x5"), "aa aa ce"),
                ExampleRun.of(
                        "extra-five-treasures",
                        "Five treasures, one of them drawn twice, and a second dig at a treasure found.",
                        11,
                        Map.of("treasures", "5", "repeats", "allow"),
                        "5,5 aa bb bb eb ec ed bc"),
                ExampleRun.of(
                        "extra-distance-marks",
                        "Distances in the cells, measured anew after a find.",
                        3,
                        Map.of("size", "20x6", "treasures", "2", "repeats", "allow", "marks", "distance"),
                        "aa ta ne aa ta cf"));
    }

    /** Makes games that fit the size of the field and the number of treasures. */
    @Override
    public List<ExampleRun> examplesOfAnotherForm(Setup task) {
        HuntCases cases = new HuntCases(task, new CaseRandomizer(1));
        return List.of(
                example("first-digs", "A dig, and giving up.", task, cases.dug(7, "5", "aa q")),
                example("whole-game", "Misses, and then every treasure.", task, cases.won(7, "5", "aa ea")),
                example("first-try", "A hit with the first dig.", task, cases.won(1, "10", "")),
                example("wrong-input", "Refusals, and a repeat.", task, cases.dug(5, "4 ten 12x8", "c 12 aa aa Q")),
                example("input-runs-out", "The output stops after the last prompt.", task, cases.dug(23, "6", "ab")),
                example("large-seed", "The dice need 64 bits.", task, cases.dug(1_999_999_999, "9x6", "aa q")));
    }

    /** Makes an example from one of the checker's cases. */
    private static ExampleRun example(String name, String shows, Setup task, TestCase played) {
        return new ExampleRun(name, shows, played.seed(), task.options().values(), played.lines());
    }
}
