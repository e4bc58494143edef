package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Setup;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a program stands with each rule.
 *
 * @param findings one for each rule that fails, in the order of the rules
 * @param unreadLines an example of each kind of line that could not be read, beside the message that was due
 * @param notes what else the reader should know
 * @param choices what it printed where the assignment leaves the words to the student
 * @param unjudged present if a person has to judge the program
 */
public record Report(
        GameInfo game,
        List<Result> results,
        List<Finding> findings,
        List<Finding> unreadLines,
        List<String> notes,
        List<String> choices,
        Optional<Unjudged> unjudged) {
    public enum Status {
        PASS,
        FAIL,
        /** The checker cannot tell, so a person must look. */
        UNKNOWN,
        /** The rule could not be tried, because an earlier rule fails. In a paste, the game did not try it. */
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

    /** Returns a report in which every rule has this status, for a program that has shown nothing. */
    public static Report ofNothing(Setup setup, List<Rule> rules, Status status) {
        List<Result> results =
                rules.stream().map(rule -> new Result(rule, status)).toList();
        return new Report(setup.game().about(), results, List.of(), List.of(), List.of(), List.of(), Optional.empty());
    }

    /** Returns the report on a program that does not compile. That is held against the first rule. */
    public static Report ofFailedBuild(Setup setup, List<Rule> rules, String words, String errors) {
        Finding.Place start = new Finding.Place(setup, true, List.of(), List.of());
        Finding finding = new Finding(Finding.Kind.BUILD, rules.get(0), words, errors, start, "", "");
        List<Result> results = rules.stream()
                .map(rule -> new Result(rule, rule.equals(finding.rule()) ? Status.FAIL : Status.NOT_REACHED))
                .toList();
        return new Report(
                setup.game().about(), results, List.of(finding), List.of(), List.of(), List.of(), Optional.empty());
    }

    /** Hands the program to a person, with the reason and some of its games. */
    public Report asUnjudged(String cause, List<String> games) {
        return new Report(
                game, results, findings, unreadLines, notes, choices, Optional.of(new Unjudged(cause, games)));
    }

    public Report withNotes(Collection<String> more) {
        return new Report(
                game,
                results,
                findings,
                unreadLines,
                Stream.concat(notes.stream(), more.stream()).toList(),
                choices,
                unjudged);
    }

    /** Returns this report with clearer findings for the same rules. */
    public Report withFindings(List<Finding> better) {
        return new Report(game, results, better, unreadLines, notes, choices, unjudged);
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
