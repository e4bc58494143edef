package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Which random numbers a program uses, going by all its trials together. One trial may fit other dice by chance. */
enum DiceUsed {
    OURS,
    OTHER,
    /** Our formula, in too few bits. They are often negative, so what follows from them says nothing of the rules. */
    OVERFLOWING;

    /** The evidence needed that some dice fit better than others, where there are that many trials. */
    private static final int MIN_WINS = 3;

    /** By chance, wins and losses are rarely further apart than this many standard deviations. */
    private static final double DEVIATIONS = 2.2;

    static DiceUsed in(List<Hearing> hearings) {
        if (hearings.stream()
                .allMatch(hearing -> hearing.withOurDice().alignment().distance() == 0)) {
            return OURS;
        }
        List<Hearing> ofOtherDice =
                hearings.stream().filter(Hearing::fitsOtherDiceBetter).toList();
        if (ofOtherDice.isEmpty()) {
            return OURS;
        }
        if (overflows(ofOtherDice, true) || overflows(ofOtherDice, false)) {
            return OVERFLOWING;
        }
        boolean anyDiceFit = hearings.stream()
                .allMatch(hearing -> hearing.withAnyDice().alignment().distance() == 0);
        if (anyDiceFit) {
            return mainRuleIsNeverSeen(hearings) || staysInStep(hearings, ofOtherDice) ? OURS : OTHER;
        }
        return areSeenToBeOurs(hearings) ? OURS : OTHER;
    }

    /** Whether overflowing dice explain these trials as well as any dice do, but for a few that a negative index has spoilt. */
    private static boolean overflows(List<Hearing> hearings, boolean unsigned) {
        return hearings.size() > MIN_WINS
                && hearings.stream()
                        .filter(hearing ->
                                hearing.withOverflow(unsigned).alignment().distance()
                                        > hearing.withAnyDice().alignment().distance())
                        .skip(hearings.size() / 5)
                        .findAny()
                        .isEmpty();
    }

    /** Whether the seed's dice fit better than those of two other seeds: in all, or at least for longer. */
    static boolean areSeenToBeOurs(List<Hearing> hearings) {
        return beatsDecoys(hearings, (hearing, alignment) -> -alignment.distance())
                || beatsDecoys(hearings, (hearing, alignment) -> alignment.stepsInAgreement());
    }

    private static boolean beatsDecoys(List<Hearing> hearings, ToIntBiFunction<Hearing, Alignment> fit) {
        return beatsDecoy(hearings, 1, fit) && beatsDecoy(hearings, 2, fit);
    }

    /** Whether ours fit better so much more often than worse that it is no accident. */
    private static boolean beatsDecoy(List<Hearing> hearings, int decoy, ToIntBiFunction<Hearing, Alignment> fit) {
        int wins = 0;
        int losses = 0;
        for (Hearing hearing : hearings) {
            int difference = Integer.compare(
                    fit.applyAsInt(hearing, hearing.withOurDice().alignment()),
                    fit.applyAsInt(hearing, hearing.withDecoy(decoy).alignment()));
            wins += difference > 0 ? 1 : 0;
            losses += difference < 0 ? 1 : 0;
        }
        return wins >= Math.min(MIN_WINS, hearings.size())
                && (hearings.size() < MIN_WINS || wins - losses >= DEVIATIONS * Math.sqrt(wins + losses));
    }

    /**
     * Whether a program draws our numbers and misuses some, which other dice can also explain. It has then either made
     * just one step's draws, or goes on to fit ours after its mistake.
     */
    private static boolean staysInStep(List<Hearing> all, List<Hearing> differing) {
        if (all.size() < MIN_WINS || !areSeenToBeOurs(all)) {
            return false;
        }
        ToIntFunction<Hearing> mistake =
                hearing -> hearing.withOurDice().alignment().stepsInAgreement();
        boolean drewOnce = differing.stream()
                .allMatch(hearing -> hearing.withOurDice().alignment().steps().stream()
                                .limit(mistake.applyAsInt(hearing) + 1L)
                                .filter(step -> !step.step().draws().isEmpty())
                                .count()
                        == 1);
        return drewOnce
                || beatsDecoys(
                        differing, (hearing, alignment) -> -alignment.distanceAfter(mistake.applyAsInt(hearing)));
    }

    /** A tree where no bird ever lands fits some dice for ever. So fitting is no proof of a rule whose effect never shows. */
    private static boolean mainRuleIsNeverSeen(List<Hearing> hearings) {
        Map<Rule, Long> blamed = hearings.stream()
                .flatMap(hearing -> hearing.withOurDice().findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.RULE)
                        .limit(1))
                .collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.counting()));
        return hearings.size() >= MIN_WINS
                && blamed.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .filter(main -> hearings.stream()
                                .noneMatch(
                                        hearing -> hearing.withAnyDice().kept().contains(main.getKey())))
                        .isPresent();
    }
}
