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
 * Holds the result of checking a student's program: the status of each rule, and what is wrong where a rule fails.
 *
 * @param findings one finding for each rule that fails, in the order of the rules
 * @param unrecognisedLines examples of output lines that match none of the game's messages. A teacher can use the
 *     examples to decide the rules that the checker could not decide.
 * @param notes further remarks for the reader that do not belong to a failed rule
 * @param choices what the program printed in the places where the assignment lets students choose their own words
 * @param unjudged present if the checker cannot judge the program at all, so that a person has to judge it
 */
public record Report(
        GameInfo game,
        List<Result> results,
        List<Finding> findings,
        List<Finding> unrecognisedLines,
        List<String> notes,
        List<String> choices,
        Optional<Unjudged> unjudged) {
    public enum Status {
        PASS,
        FAIL,
        /** The checker cannot tell whether the program obeys the rule, so a person must decide. */
        UNKNOWN,
        /**
         * The program never got into a situation that tests the rule. For example, a program that crashes at the start
         * never shows what it does on a win.
         */
        NOT_REACHED;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public record Result(Rule rule, Status status) {}

    /**
     * Explains why the checker could not judge a program.
     *
     * @param games console transcripts of a few games, or an empty list if none could be recorded
     */
    public record Unjudged(String cause, List<String> games) {}

    /** Returns a report that gives every rule the same status, for a program with no output to judge. */
    public static Report withAllRules(Setup setup, List<Rule> rules, Status status) {
        List<Result> results =
                rules.stream().map(rule -> new Result(rule, status)).toList();
        return new Report(setup.game().about(), results, List.of(), List.of(), List.of(), List.of(), Optional.empty());
    }

    /**
     * Returns the report for a program that does not compile. The first rule fails, and the other rules are not
     * reached.
     */
    public static Report ofFailedBuild(Setup setup, List<Rule> rules, String description, String errors) {
        Finding.Place start = new Finding.Place(setup, true, List.of(), List.of());
        Finding finding = new Finding(Finding.Kind.BUILD, rules.get(0), description, errors, start, "", "");
        List<Result> results = rules.stream()
                .map(rule -> new Result(rule, rule.equals(finding.rule()) ? Status.FAIL : Status.NOT_REACHED))
                .toList();
        return new Report(
                setup.game().about(), results, List.of(finding), List.of(), List.of(), List.of(), Optional.empty());
    }

    /**
     * Returns a copy of this report that is marked as needing a person to judge the program.
     *
     * @param cause why the checker could not judge the program
     * @param games console transcripts for that person to read
     */
    public Report asUnjudged(String cause, List<String> games) {
        return new Report(
                game, results, findings, unrecognisedLines, notes, choices, Optional.of(new Unjudged(cause, games)));
    }

    public Report withNotes(Collection<String> more) {
        return new Report(
                game,
                results,
                findings,
                unrecognisedLines,
                Stream.concat(notes.stream(), more.stream()).toList(),
                choices,
                unjudged);
    }

    /** Returns a copy of this report with the findings replaced. The new findings must be about the same rules. */
    public Report withFindings(List<Finding> better) {
        return new Report(game, results, better, unrecognisedLines, notes, choices, unjudged);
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
