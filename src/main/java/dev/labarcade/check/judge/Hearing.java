package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.engine.Dice;
import java.util.HashMap;
import java.util.Map;

/** One trial, judged in each of the ways that a diagnosis asks for, and in each only once. */
final class Hearing {

    private final Judge judge;
    private final Trial trial;
    private final boolean allowsStrayCommands;
    private final Map<String, Verdict> verdicts = new HashMap<>();

    Hearing(Judge judge, Trial trial, boolean allowsStrayCommands) {
        this.judge = judge;
        this.trial = trial;
        this.allowsStrayCommands = allowsStrayCommands;
    }

    Trial trial() {
        return trial;
    }

    boolean aimsAt(Case.Aim aim) {
        return trial.tried().aim() == aim;
    }

    Verdict withOurDice() {
        return verdict("ours", trial.tried().seed(), Luck.OURS);
    }

    Verdict withAnyDice() {
        return withOurDice().alignment().distance() == 0
                ? withOurDice()
                : verdict("any", trial.tried().seed(), Luck.FREE);
    }

    /** The seed's formula in 32 bits. */
    Verdict withOverflow(boolean unsigned) {
        return verdict(
                "overflow " + unsigned,
                trial.tried().seed(),
                Luck.overflowing(trial.tried().seed(), unsigned));
    }

    /** Another seed's dice, which show how well dice fit by mere chance. */
    Verdict withDecoy(int number) {
        int seed = new Chance(Dice.MIN_SEED + trial.tried().seed() / 2 + number).seed();
        return verdict("decoy " + number, seed, Luck.OURS);
    }

    boolean fitsOtherDiceBetter() {
        return withAnyDice().alignment().distance() < withOurDice().alignment().distance();
    }

    private Verdict verdict(String name, int seed, Luck luck) {
        return verdicts.computeIfAbsent(name, key -> judge.verdict(trial, seed, luck, allowsStrayCommands));
    }
}
