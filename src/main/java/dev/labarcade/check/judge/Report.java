package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.About;
import dev.labarcade.engine.Setup;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a program stands with each rule.
 *
 * @param findings one for each rule that fails, in the order of the rules
 * @param notes what else the reader should know
 * @param choices what it printed where the assignment leaves the words to the student
 * @param unjudged present if a person has to judge the program
 */
public record Report(
        About game,
        List<Result> results,
        List<Finding> findings,
        List<String> notes,
        List<String> choices,
        Optional<Unjudged> unjudged) {
    public enum Status {
        PASS,
        FAIL,
        /** The checker cannot tell, so a person must look. */
        UNKNOWN,
        /** The rule could not be tried, because a rule that it builds on fails. */
        NOT_REACHED;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public record Result(Rule rule, Status status) {}

    /**
     * Why a program could not be judged.
     *
     * @param games some of its games as a console would show them, if it ran
     */
    public record Unjudged(String cause, List<String> games) {}

    /** The report on these rules. Findings against any other are left out. */
    public static Report of(Setup setup, List<Rule> rules, Set<Rule> kept, List<Finding> findings) {
        List<Finding> counted = rules.stream()
                .flatMap(rule ->
                        findings.stream().filter(finding -> finding.rule().equals(rule)))
                .toList();
        List<Result> results = rules.stream()
                .map(rule -> new Result(rule, statusOf(rule, kept, counted)))
                .toList();
        return new Report(setup.game().about(), results, counted, List.of(), List.of(), Optional.empty());
    }

    public static Report unjudged(Setup setup, List<Rule> rules, String cause, List<String> games) {
        return new Report(
                setup.game().about(),
                rules.stream().map(rule -> new Result(rule, Status.NOT_REACHED)).toList(),
                List.of(),
                List.of(),
                List.of(),
                Optional.of(new Unjudged(cause, games)));
    }

    private static Status statusOf(Rule rule, Set<Rule> kept, List<Finding> findings) {
        if (findings.stream().anyMatch(finding -> finding.rule().equals(rule))) {
            return Status.FAIL;
        }
        return kept.contains(rule) ? Status.PASS : Status.NOT_REACHED;
    }

    public Report withNotes(Collection<String> more) {
        return new Report(
                game,
                results,
                findings,
                Stream.concat(notes.stream(), more.stream()).toList(),
                choices,
                unjudged);
    }

    Report withChoices(Collection<String> seen) {
        return new Report(game, results, findings, notes, List.copyOf(seen), unjudged);
    }

    /** The same with better evidence for the same rules. */
    public Report withFindings(List<Finding> better) {
        return new Report(game, results, better, notes, choices, unjudged);
    }

    public List<Rule> rules(Status status) {
        return results.stream()
                .filter(result -> result.status() == status)
                .map(Result::rule)
                .toList();
    }

    public int points() {
        return rules(Status.PASS).size();
    }

    public boolean wasBuilt() {
        return findings.stream().noneMatch(finding -> finding.kind() == Finding.Kind.BUILD);
    }

    public boolean passed() {
        return points() == results.size();
    }
}
