package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws one conclusion from all the trials of a program, so that one mistake costs one rule as near as can be. */
public final class Diagnosis {

    private static final String NEWLINE =
            "The usual cause: a newline was left in the input, as scanf(\"%c\") and cin >> leave it, and is then read as a command. Read whole lines, and pass over blank ones.";
    private static final String SCANNER =
            "The usual cause: a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on.";
    private static final String OVERFLOW =
            "The usual cause: the dice overflow 32 bits. Keep their state in a long long in C and C++, or a long in Java.";

    private static final String TYPING =
            "It gets this right with plain commands, so look at how it treats capitals, spaces, blank lines and longer lines.";

    private static final int FAR_MORE_OFTEN = 3;

    private final Judge judge;
    private final boolean readsNewlines;
    private final List<Hearing> hearings;

    /** Those whose input has nothing odd in it. */
    private final List<Hearing> plain;

    private final DiceUsed dice;
    private final boolean losesInput;
    private final Optional<Rule> ruleOfBadEnds;

    /** In how many trials with plain input each rule is broken. */
    private final Map<Rule, Integer> timesBroken = new HashMap<>();

    /** @param trials the tour first */
    public Diagnosis(Judge judge, List<Trial> trials) {
        this(judge, trials, false);
    }

    /** @param anyDice whether the program was given no seed, so that its dice are its own affair */
    Diagnosis(Judge judge, List<Trial> trials, boolean anyDice) {
        this.judge = judge;
        this.readsNewlines = readsNewlines(judge, trials.get(0));
        this.hearings = trials.stream()
                .map(trial -> new Hearing(judge, trial, readsNewlines))
                .toList();
        this.plain = hearings.stream()
                .filter(hearing -> hearing.aimsAt(Case.Aim.RULES))
                .toList();
        if (!judge.rules().contains(Rule.DICE)) {
            this.dice = DiceUsed.OURS;
        } else {
            this.dice = anyDice ? DiceUsed.OTHER : DiceUsed.in(plain);
        }
        this.losesInput = plain.size() > 2
                && 2
                                * plain.stream()
                                        .filter(hearing -> verdictOf(hearing).endedBefore(2))
                                        .count()
                        > plain.size();
        this.ruleOfBadEnds = plain.stream()
                .map(this::verdictOf)
                .filter(verdict -> verdict.endedBefore(Verdict.THE_EXIT))
                .map(verdict -> last(verdict.findings()).rule())
                .findFirst();
        plain.forEach(hearing ->
                verdictOf(hearing).findings().forEach(finding -> timesBroken.merge(finding.rule(), 1, Integer::sum)));
    }

    /** Whether the tour makes far more sense if the program takes the newline after a command for another. */
    private static boolean readsNewlines(Judge judge, Trial tour) {
        int strictly = new Hearing(judge, tour, false).withAnyDice().alignment().distance();
        return strictly > 0
                && 2 * new Hearing(judge, tour, true).withAnyDice().alignment().distance() < strictly;
    }

    private Verdict verdictOf(Hearing hearing) {
        return dice == DiceUsed.OURS ? hearing.withOurDice() : hearing.withAnyDice();
    }

    /** What another trial of the same program shows, such as one with fewer commands. */
    public List<Finding> findingsOf(Trial trial) {
        return findingsOf(new Hearing(judge, trial, readsNewlines));
    }

    private List<Finding> findingsOf(Hearing hearing) {
        Verdict verdict = verdictOf(hearing);
        List<Finding> findings = new ArrayList<>();
        if (dice == DiceUsed.OVERFLOWING
                && hearing.withOurDice().findings().stream()
                        .anyMatch(finding -> finding.kind() != Finding.Kind.TEXT
                                && !finding.rule().equals(Rule.END_OF_INPUT))) {
            return diceFinding(hearing).map(finding -> finding.saying(OVERFLOW)).stream()
                    .toList();
        }
        if (dice == DiceUsed.OTHER && hearing.fitsOtherDiceBetter()) {
            diceFinding(hearing).ifPresent(findings::add);
        }
        for (Finding finding : verdict.findings()) {
            assign(finding, hearing, verdict).ifPresent(findings::add);
        }
        return findings;
    }

    /** The first thing that goes wrong with our dice, and with overflowing or any others would not. */
    private Optional<Finding> diceFinding(Hearing hearing) {
        List<Finding> anyway =
                dice == DiceUsed.OVERFLOWING ? List.of() : hearing.withAnyDice().findings();
        return hearing.withOurDice().findings().stream()
                .filter(finding -> hearing.aimsAt(Case.Aim.RULES) && finding.kind() != Finding.Kind.TEXT)
                .filter(finding ->
                        anyway.stream().noneMatch(other -> other.isLike(finding) && other.step() == finding.step()))
                .findFirst()
                .map(finding -> finding.as(Finding.Kind.DICE, Rule.DICE)
                        .saying("Other random numbers than the seed's would explain that."));
    }

    /** Holds a finding against the rule that the other trials show to be its cause, or drops it if it adds nothing. */
    private Optional<Finding> assign(Finding finding, Hearing hearing, Verdict verdict) {
        boolean isTheLast = finding.equals(last(verdict.findings()));
        if (finding.rule().equals(Rule.INPUT)) {
            return Optional.of(finding.saying(NEWLINE)).filter(stray -> hearing.aimsAt(Case.Aim.RULES));
        }
        if (isMistakenForAnother(finding.rule())) {
            return Optional.empty();
        }
        if (isTheLast && losesInput && verdict.endedBefore(2)) {
            return Optional.of(finding.as(finding.kind(), Rule.INPUT).saying(SCANNER));
        }
        if (isTheLast && verdict.endedBefore(Verdict.THE_EXIT) && ruleOfBadEnds.isPresent()) {
            return Optional.of(finding.as(finding.kind(), ruleOfBadEnds.get()));
        }
        if (hearing.aimsAt(Case.Aim.INPUT) && !finding.rule().equals(Rule.END_OF_INPUT)) {
            Finding.Kind kind = finding.kind() == Finding.Kind.TEXT ? Finding.Kind.RULE : finding.kind();
            return timesBroken.containsKey(finding.rule())
                    ? Optional.empty()
                    : Optional.of(finding.as(kind, Rule.INPUT).saying(TYPING));
        }
        // Input that runs out by accident, because the closing commands were misread, shows nothing.
        return finding.rule().equals(Rule.END_OF_INPUT) && !hearing.aimsAt(Case.Aim.END_OF_INPUT)
                ? Optional.empty()
                : Optional.of(finding);
    }

    private boolean isMistakenForAnother(Rule rule) {
        Set<Rule> alike = judge.checks().lookAlikes();
        int times = timesBroken.getOrDefault(rule, 1);
        return alike.contains(rule)
                && alike.stream().anyMatch(other -> timesBroken.getOrDefault(other, 0) >= FAR_MORE_OFTEN * times);
    }

    private static Finding last(List<Finding> findings) {
        return findings.get(findings.size() - 1);
    }

    /** Each broken rule's finding with the shortest input, and the trial that showed it. */
    public Map<Finding, Trial> shortestFindings() {
        Map<Rule, Finding> shortest = new HashMap<>();
        Map<Finding, Trial> trials = new HashMap<>();
        for (Hearing hearing : hearings) {
            for (Finding finding : findingsOf(hearing)) {
                shortest.merge(
                        finding.rule(),
                        finding,
                        (known, other) -> other.input().size() < known.input().size() ? other : known);
                trials.put(finding, hearing.trial());
            }
        }
        Map<Finding, Trial> inOrder = new LinkedHashMap<>();
        judge.rules().stream()
                .filter(shortest::containsKey)
                .map(shortest::get)
                .forEach(finding -> inOrder.put(finding, trials.get(finding)));
        return inOrder;
    }

    /** The rules that some trial showed kept. */
    public Set<Rule> kept() {
        Set<Rule> kept = new HashSet<>();
        for (Hearing hearing : hearings) {
            Verdict verdict = verdictOf(hearing);
            kept.addAll(verdict.kept());
            if (hearing.aimsAt(Case.Aim.INPUT) && (verdict.reachedTheEnd() || playsLikeTheTour(hearing))) {
                kept.add(Rule.INPUT);
            }
        }
        if (dice == DiceUsed.OURS && DiceUsed.areSeenToBeOurs(plain)) {
            kept.add(Rule.DICE);
        }
        return isAnotherProgram() ? Set.of() : kept;
    }

    /** Any line can pass for one of ours in other words, so a program with none of ours must be right in all else. */
    private boolean isAnotherProgram() {
        return hearings.stream()
                        .flatMap(hearing -> verdictOf(hearing).alignment().output().items().stream())
                        .allMatch(item -> item.isStray() || item.isBoard())
                && timesBroken.keySet().stream().anyMatch(rule -> !rule.equals(Rule.TEXT));
    }

    /** Other ways of typing are read rightly if they lead to the very same game, even a wrong one. */
    private boolean playsLikeTheTour(Hearing hearing) {
        Output output = hearing.trial().output();
        return output.ending() == Output.Ending.NORMAL
                && verdictOf(hearing).alignment().steps().size() > 2
                && output.equals(hearings.get(0).trial().output());
    }

    /** Whether a difference may be down to dice whose outcomes were too many to try. */
    public boolean needsOurDice() {
        return hearings.stream()
                .anyMatch(hearing -> hearing.withOurDice().alignment().distance() > 0
                        && hearing.withAnyDice().alignment().gaveUp());
    }
}
