package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.About;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a program stands with each rule.
 *
 * @param findings one for each rule that fails, in the order of the rules
 * @param note what the checker could not tell, if anything
 */
public record Report(
        About game,
        List<Result> results,
        List<Finding> findings,
        @Nullable String note) {

    public enum Status {
        PASS,
        FAIL,
        /** Nothing showed it kept or broken. */
        NOT_REACHED;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public record Result(Rule rule, Status status) {}

    private static final String NEEDS_OUR_DICE =
            "With these options the random numbers have too many outcomes to try, so the program must use our dice. Check those first, with the required options.";

    /** The report on these rules. Findings against any other are left out. */
    public static Report of(
            Setup setup, List<Rule> rules, Set<Rule> kept, List<Finding> findings, boolean needsOurDice) {
        List<Finding> counted = findings.stream()
                .filter(finding -> rules.contains(finding.rule()))
                .toList();
        List<Result> results = rules.stream()
                .map(rule -> new Result(rule, statusOf(rule, kept, counted)))
                .toList();
        return new Report(
                setup.game().about(), results, counted, needsOurDice && !counted.isEmpty() ? NEEDS_OUR_DICE : null);
    }

    private static Status statusOf(Rule rule, Set<Rule> kept, List<Finding> findings) {
        if (findings.stream().anyMatch(finding -> finding.rule().equals(rule))) {
            return Status.FAIL;
        }
        return kept.contains(rule) ? Status.PASS : Status.NOT_REACHED;
    }

    public int points() {
        return (int) results.stream()
                .filter(result -> result.status() == Status.PASS)
                .count();
    }

    public boolean wasBuilt() {
        return findings.stream().noneMatch(finding -> finding.kind() == Finding.Kind.BUILD);
    }

    public boolean passed() {
        return points() == results.size();
    }
}
