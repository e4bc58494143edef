package dev.labarcade.coursework.letters;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Map;

/** Describes the Guess My Letter assignment. */
public final class LettersCoursework implements Coursework {

    private static final Letters GAME = new Letters();

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public GameChecks checks() {
        return new LettersChecks();
    }

    @Override
    public List<CodingStandard> standards() {
        return List.of(
                CodingStandard.NO_GLOBALS,
                CodingStandard.functionsBesideMain(5),
                CodingStandard.HEADER_WITH_DECLARATION,
                CodingStandard.PSEUDOCODE,
                CodingStandard.ownWords("own-insult", "The insult is your own, and not ours.", LettersMessage.INSULT));
    }

    @Override
    public Map<String, Object> insertions(Setup setup) {
        return Map.of("hasClue", setup.options().get(Letters.CLUE).equals("on"));
    }

    @Override
    public List<ExampleRun> examples() {
        return List.of(
                ExampleRun.of("two-rounds", "Before, after, and a second round.", 1, Map.of(), "m t p y u n"),
                ExampleRun.of("one-turn-one-round", "The singular of turn and of round.", 1, Map.of(), "P no"),
                ExampleRun.of(
                        "not-letters", "What uses a turn and what does not.", 1, Map.of(), "5 % abc q q p maybe YES"),
                ExampleRun.of(
                        "turn-26",
                        "The toaster, after every kind of turn.",
                        1,
                        Map.of(),
                        "a ".repeat(25) + "z xx 7 # p N"),
                new ExampleRun(
                        "blank-lines",
                        "Blank lines and padding are passed over.",
                        7,
                        Map.of(),
                        List.of("", "m", "  ", " b ", "", "n")),
                ExampleRun.of("input-runs-out", "The output stops after the last prompt.", 42, Map.of(), "a z"),
                ExampleRun.of("large-seed", "The dice need 64 bits.", 1_999_999_999, Map.of(), "m"),
                ExampleRun.extra("no-clue", "Halving, with the clue off.", 1, Map.of("clue", "off"), "m t p n"),
                ExampleRun.extra("accent", "A letter outside A to Z.", 1, Map.of(), "é p n"));
    }
}
