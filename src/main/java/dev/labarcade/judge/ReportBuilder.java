package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the output of one student's program in each test case, and works out the status of each rule. */
public final class ReportBuilder {
    private static final String OUT_OF_TIME =
            "Some games were stopped before their end, because the checker ran out of time or of room for their output. That breaks no rule, but it leaves rules unknown. If the computer is busy, check the program again later.";

    private final Judge judge;
    private final boolean isPasted;
    private final LeftoverNewlineMistake newlines;
    private final Map<TestCase.Aim, List<ObservedGame>> games = new EnumMap<>(TestCase.Aim.class);
    private boolean hasCasesLeft;

    ReportBuilder(Judge judge, List<CaseOutput> results) {
        this.judge = judge;
        this.isPasted = results.get(0).origin() != CaseOutput.Origin.RUN;
        List<ParsedOutput> outputs =
                results.stream().map(result -> ParsedOutput.read(judge, result)).toList();
        this.newlines = LeftoverNewlineMistake.of(judge, outputs);
        outputs.forEach(output -> add(output.game(newlines)));
    }

    public void add(CaseOutput result) {
        add(read(result));
    }

    private void add(ObservedGame game) {
        gamesFor(game.testCase().aim()).add(game);
    }

    private ObservedGame read(CaseOutput result) {
        return ParsedOutput.read(judge, result).game(newlines);
    }

    private List<ObservedGame> gamesFor(TestCase.Aim aim) {
        return games.computeIfAbsent(aim, none -> new ArrayList<>());
    }

    /** Returns the program's replies in the test cases that check the game's own rules, rather than input handling. */
    private Stream<ObservedStep> ruleSteps() {
        return gamesFor(TestCase.Aim.RULES).stream().flatMap(game -> game.steps().stream());
    }

    /**
     * Returns whether the program printed nothing and ended normally in every test case. The test cases for input
     * handling are ignored.
     */
    public boolean isSilent() {
        return !isCutShort() && ruleSteps().allMatch(ReportBuilder::isSilent);
    }

    private static boolean isSilent(ObservedStep step) {
        return step.text().isBlank() && step.trouble().isEmpty();
    }

    /** Returns whether the program prints some lines, but none that matches any of the game's messages. */
    public boolean isInOtherWords() {
        List<OutputItem> items =
                ruleSteps().flatMap(step -> step.items().stream()).toList();
        return items.stream().anyMatch(OutputItem::isUnrecognised)
                && items.stream().noneMatch(OutputItem::isMessage);
    }

    /** Returns whether the program prints an unrecognised line before its first prompt. */
    public boolean opensWithAnUnrecognisedLine() {
        return ruleSteps().limit(1).flatMap(step -> step.items().stream()).anyMatch(OutputItem::isUnrecognised);
    }

    /**
     * Returns whether testing is incomplete, because some test cases were never started or one was stopped early.
     * Test cases for input handling may stop early without making the testing incomplete.
     */
    public boolean isCutShort() {
        return hasCasesLeft || gamesFor(TestCase.Aim.RULES).stream().anyMatch(ObservedGame::isCutShort);
    }

    /**
     * Returns extra test cases that try to trigger rare events, such as a win on the first try. Events that an earlier
     * test case has already triggered get no extra case.
     */
    public List<TestCase> moreCases() {
        List<ObservedGame> begun = gamesFor(TestCase.Aim.RULES).stream()
                .filter(game -> !game.steps().isEmpty())
                .toList();
        return judge.checks().moreCases(begun).stream()
                .map(judge::withClosingCommands)
                .toList();
    }

    /** Records that there was no time to run all the cases. */
    public void markOutOfTime() {
        hasCasesLeft = true;
    }

    /** Judges the test cases collected so far, and returns a report on the given rules. */
    public Report report(List<Rule> rules) {
        Evidence evidence = evidenceOfAllGames(rules);
        List<ObservedGame> all = games.values().stream().flatMap(List::stream).toList();
        List<Report.Result> results = resultsOf(rules, evidence);
        boolean ranOutOfTime = hasCasesLeft || all.stream().anyMatch(ObservedGame::isCutShort);
        int unknown = (int) results.stream()
                .filter(result -> result.status() == Report.Status.UNKNOWN)
                .count();
        int blockedRules = ranOutOfTime ? 0 : unknown;

        List<String> notes = new ArrayList<>(evidence.notes());
        troubleAfterUnrecognisedLine(evidence).ifPresent(notes::add);
        if (ranOutOfTime) {
            notes.add(OUT_OF_TIME);
        }
        FindingBuilder builder = new FindingBuilder(judge, all, evidence, blockedRules);
        if (blockedRules > 0 && !rules.contains(Rule.TEXT)) {
            // Some rules could not be checked because the program printed an unrecognised line. That line is normally
            // reported under Rule.TEXT. The caller did not ask for Rule.TEXT, so quote the line in a note to the
            // student instead.
            builder.findingsFor(List.of(Rule.TEXT)).forEach(finding -> notes.add(noteAbout(finding)));
        }
        return new Report(
                judge.setup().game().about(),
                results,
                builder.findingsFor(rules),
                builder.unrecognisedLineExamples(),
                notes,
                evidence.choices(),
                Optional.empty());
    }

    /** Checks every collected test case against the game's own rules, and against the rules common to all games. */
    private Evidence evidenceOfAllGames(List<Rule> rules) {
        List<ObservedGame> ruleGames = gamesFor(TestCase.Aim.RULES);
        Evidence evidence = evidenceOf(ruleGames);
        if (isCutShort()) {
            evidence.markUnknown(rules);
        }
        InputHandlingRules input = new InputHandlingRules(judge, ruleGames, evidence);
        input.checkTyping(gamesFor(TestCase.Aim.INPUT));
        input.checkEndOfInput(gamesFor(TestCase.Aim.END_OF_INPUT));
        ExactTextCheck text = new ExactTextCheck(judge, evidence, isPasted);
        text.checkInputCases(gamesFor(TestCase.Aim.INPUT));
        text.checkInputCases(gamesFor(TestCase.Aim.END_OF_INPUT));
        return evidence;
    }

    /** Describes a wrongly worded line in a one-paragraph note that quotes both the actual and the expected text. */
    private static String noteAbout(Finding finding) {
        String paragraph = finding.description().lines().collect(Collectors.joining(" "));
        String printed = TextUtils.excerpt(finding.got().strip());
        String expected = finding.expected().strip();
        String ending = expected.isEmpty() ? "." : ", where the assignment has \"" + expected + "\".";
        return paragraph + " It prints \"" + printed + "\"" + ending;
    }

    private List<Report.Result> resultsOf(List<Rule> rules, Evidence evidence) {
        List<Report.Result> results = new ArrayList<>();
        boolean hasFailed = false;
        for (Rule rule : judge.allRules()) {
            Report.Status status;
            if (evidence.isBroken(rule)) {
                status = Report.Status.FAIL;
            } else if (evidence.isUnknown(rule)) {
                status = Report.Status.UNKNOWN;
            } else if (evidence.isKept(rule)) {
                status = Report.Status.PASS;
            } else {
                // Nothing tested this rule. That is to be expected if a rule earlier in the list failed, because later
                // rules build on earlier ones. It is also normal for a single game that a student pasted.
                status = hasFailed || isPasted ? Report.Status.NOT_REACHED : Report.Status.UNKNOWN;
            }
            hasFailed |= status == Report.Status.FAIL;
            if (rules.contains(rule)) {
                results.add(new Report.Result(rule, status));
            }
        }
        return results;
    }

    /**
     * Returns a note for the student if the program crashed or hung after printing an unrecognised line. A crash or
     * hang is normally reported as a failure of the rule being tested. But an unrecognised line can make the checker
     * lose track of the game. With no rule to blame, the report needs this separate note.
     */
    private Optional<String> troubleAfterUnrecognisedLine(Evidence evidence) {
        for (ObservedStep step : ruleSteps().toList()) {
            boolean isOutOfSyncAtUnrecognisedLine =
                    evidence.isOutOfSyncAt(step) && evidence.of(step).hasUnrecognisedLine();
            if (isOutOfSyncAtUnrecognisedLine && step.trouble().isPresent()) {
                String trouble = step.trouble().get().words();
                return Optional.of("In one game, after a line that could not be read, " + trouble);
            }
        }
        return Optional.empty();
    }

    /**
     * Judges one test case by itself. Returns the mistake that breaks the given rule, or an empty list if there is
     * none.
     */
    public List<Finding> findingsOf(CaseOutput result, Rule rule) {
        List<ObservedGame> game = List.of(read(result));
        return new FindingBuilder(judge, game, evidenceOf(game), 0).findingsFor(List.of(rule));
    }

    /**
     * Returns whether a new run of the program repeats the mistake that {@code finding} describes. The test is rough.
     * The mistake counts as repeated if the new reply has as many lines as the old reply to the same input, and the
     * program ends in a crash or hang either both times or neither time.
     */
    public boolean isReproducedBy(Finding finding, CaseOutput result) {
        for (ObservedStep step : read(result).steps()) {
            if (step.answersStrayNewline()
                    || !step.given().lines().equals(finding.place().input())) {
                continue;
            }
            boolean endsAlike = step.trouble().isPresent() == finding.isCrashOrHang();
            if (endsAlike
                    && OutputExcerpt.of(step).lines().count()
                            == finding.got().lines().count()) {
                return true;
            }
        }
        return false;
    }

    private Evidence evidenceOf(List<ObservedGame> seen) {
        Evidence evidence = judge.evidenceOf(seen);
        evidence.resolveUnrecognisedLines();
        new ExactTextCheck(judge, evidence, isPasted).check(seen);
        return evidence;
    }
}
