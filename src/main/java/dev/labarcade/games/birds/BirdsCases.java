package dev.labarcade.games.birds;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import java.util.ArrayList;
import java.util.List;

/** The seeds and commands on which a student's birds are tried. */
final class BirdsCases {

    /** Long enough for a tree that no bird leaves to fill up. */
    private static final int LONG_WATCH = 70;

    private BirdsCases() {}

    static List<Case> of(Chance chance) {
        List<Case> cases = new ArrayList<>();
        for (String commands : List.of(
                "n n x n c n q",
                "q",
                "x",
                "c",
                "c c n n",
                "n n n n c x n",
                "n n n n c c c n n",
                "n n c q",
                "n 1 n ? y n")) {
            cases.add(Case.of(chance.smallSeed(), commands));
        }
        for (int perch = 0; perch < Tree.PERCHES; perch++) {
            cases.add(Case.of(chance.seedThatDraws(perch, Tree.PERCHES), "n ".repeat(10) + "c n"));
        }
        for (int i = 0; i < 4; i++) {
            cases.add(Case.of(chance.seed(), "n ".repeat(LONG_WATCH) + "c n"));
            cases.add(Case.of(chance.seed(), "n n n " + chance.words(20, "n n n n n c x")));
        }
        cases.add(Case.of(Dice.MIN_SEED, "n ".repeat(120)));
        cases.add(Case.of(Dice.MAX_SEED, "n n n n n"));
        cases.add(Case.ofWholeLines(chance.smallSeed(), "next", "n", "quit", "nn", "cat"));
        cases.add(Case.ofWholeLines(chance.smallSeed(), "n n", "n", "q q", "x".repeat(Command.MAX_LENGTH)));
        return cases;
    }
}
