package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All that one program has shown, and the status of each rule that follows from it. */
public final class RuleObservations {
    private static final String OUT_OF_TIME =
            "Some games were stopped before their end, because the checker ran out of time or of room for their output. That breaks no rule, but it leaves rules unknown. If the computer is busy, check the program again later.";

    private final Judge judge;
    private final boolean isPasted;
    private final StrayNewlines newlines;
    private final Map<TestCase.Aim, List<ObservedGame>> games = new EnumMap<>(TestCase.Aim.class);
    private boolean hasCasesLeft;

    RuleObservations(Judge judge, List<CaseResult> trials) {
        this.judge = judge;
        this.isPasted = trials.get(0).origin() != CaseResult.Origin.RUN;
        List<ParsedOutput> outputs =
                trials.stream().map(trial -> ParsedOutput.read(judge, trial)).toList();
        this.newlines = StrayNewlines.of(judge, outputs);
        outputs.forEach(output -> add(output.game(newlines)));
    }

    public void add(CaseResult trial) {
        add(read(trial));
    }

    private void add(ObservedGame game) {
        gamesFor(game.tried().aim()).add(game);
    }

    private ObservedGame read(CaseResult trial) {
        return ParsedOutput.read(judge, trial).game(newlines);
    }

    private List<ObservedGame> gamesFor(TestCase.Aim aim) {
        return games.computeIfAbsent(aim, none -> new ArrayList<>());
    }

    private Stream<ObservedStep> plainSteps() {
        return gamesFor(TestCase.Aim.RULES).stream().flatMap(game -> game.steps().stream());
    }

    /** Whether the program ran to its end each time and printed nothing. */
    public boolean isSilent() {
        return !isCutShort()
                && plainSteps()
                        .allMatch(
                                step -> step.text().isBlank() && step.trouble().isEmpty());
    }

    /** Whether the program prints lines, of which none is one of the game's messages. */
    public boolean isInOtherWords() {
        List<OutputItem> items =
                plainSteps().flatMap(step -> step.items().stream()).toList();
        return items.stream().anyMatch(OutputItem::isUnread) && items.stream().noneMatch(OutputItem::isMessage);
    }

    public boolean opensWithAnUnreadLine() {
        return plainSteps().limit(1).flatMap(step -> step.items().stream()).anyMatch(OutputItem::isUnread);
    }

    /** Whether a game that tries the game's own rules was not played to its end. */
    public boolean isCutShort() {
        return hasCasesLeft || gamesFor(TestCase.Aim.RULES).stream().anyMatch(ObservedGame::isCutShort);
    }

    /** Returns cases for what has not shown yet. */
    public List<TestCase> moreCases() {
        List<ObservedGame> begun = gamesFor(TestCase.Aim.RULES).stream()
                .filter(game -> !game.steps().isEmpty())
                .toList();
        return judge.checks().moreCases(begun).stream().map(judge::closed).toList();
    }

    /** Notes that there was no time to run all the cases. */
    public void runOutOfTime() {
        hasCasesLeft = true;
    }

    public Report report(List<Rule> rules) {
        List<ObservedGame> plain = gamesFor(TestCase.Aim.RULES);
        Evidence evidence = evidenceOf(plain);
        if (isCutShort()) {
            evidence.doubt(rules);
        }
        InputRules input = new InputRules(judge, plain, evidence);
        input.checkTyping(gamesFor(TestCase.Aim.INPUT));
        input.checkTheEnd(gamesFor(TestCase.Aim.END_OF_INPUT));
        TextRule text = new TextRule(judge, evidence, isPasted);
        text.checkCasesOfInput(gamesFor(TestCase.Aim.INPUT));
        text.checkCasesOfInput(gamesFor(TestCase.Aim.END_OF_INPUT));

        List<ObservedGame> all = games.values().stream().flatMap(List::stream).toList();
        List<Report.Result> results = resultsOf(rules, evidence);
        boolean ranOutOfTime = hasCasesLeft || all.stream().anyMatch(ObservedGame::isCutShort);
        long waiting = results.stream()
                .filter(result -> !ranOutOfTime && result.status() == Report.Status.UNKNOWN)
                .count();
        List<String> notes = new ArrayList<>(evidence.notes());
        troubleAfterUnreadLine(evidence).ifPresent(notes::add);
        if (ranOutOfTime) {
            notes.add(OUT_OF_TIME);
        }
        FindingBuilder findings = new FindingBuilder(judge, all, evidence, (int) waiting);
        if (waiting > 0 && !rules.contains(Rule.TEXT)) {
            findings.of(List.of(Rule.TEXT)).forEach(unread -> notes.add(asANote(unread)));
        }
        return new Report(
                judge.setup().game().about(),
                results,
                findings.of(rules),
                findings.ofUnreadLines(),
                notes,
                evidence.choices(),
                Optional.empty());
    }

    /** The student must see the unread line even if the rule for text is skipped, because other rules wait for it. */
    private static String asANote(Finding unread) {
        String right = unread.expected().strip();
        return unread.words().replace('\n', ' ') + " It prints \""
                + Text.excerpt(unread.got().strip()) + "\""
                + (right.isEmpty() ? "." : ", where the assignment has \"" + right + "\".");
    }

    /** A rule that was never shown is not reached if an earlier rule fails, since the rules are in the order of work. */
    private List<Report.Result> resultsOf(List<Rule> rules, Evidence evidence) {
        List<Report.Result> results = new ArrayList<>();
        boolean hasFailed = false;
        for (Rule rule : judge.allRules()) {
            Report.Status status;
            if (evidence.isBroken(rule)) {
                status = Report.Status.FAIL;
            } else if (evidence.isInDoubt(rule)) {
                status = Report.Status.UNKNOWN;
            } else if (evidence.isKept(rule)) {
                status = Report.Status.PASS;
            } else {
                status = hasFailed || isPasted ? Report.Status.NOT_REACHED : Report.Status.UNKNOWN;
            }
            hasFailed |= status == Report.Status.FAIL;
            if (rules.contains(rule)) {
                results.add(new Report.Result(rule, status));
            }
        }
        return results;
    }

    /** There is no telling which command caused a crash that follows an unread line, but the student should hear of it. */
    private Optional<String> troubleAfterUnreadLine(Evidence evidence) {
        return plainSteps()
                .filter(step -> evidence.isLostAt(step) && evidence.of(step).hasUnread())
                .flatMap(step -> step.trouble().stream())
                .findFirst()
                .map(trouble -> "In one game, after a line that could not be read, " + trouble.words());
    }

    /** Returns what one more trial shows by itself, such as a trial with fewer commands. */
    public List<Finding> findingsOf(CaseResult trial, Rule rule) {
        List<ObservedGame> game = List.of(read(trial));
        return new FindingBuilder(judge, game, evidenceOf(game), 0).of(List.of(rule));
    }

    /** Whether a trial shows as much output as a finding does at the finding's step, and ends in the same way there. */
    public boolean showsAgain(Finding finding, CaseResult trial) {
        return read(trial).steps().stream()
                .filter(step -> step.given().lines().equals(finding.place().input()) && !step.isUnasked())
                .anyMatch(step -> step.trouble().isPresent() == finding.isTrouble()
                        && FindingBuilder.printedIn(step).lines().count()
                                == finding.got().lines().count());
    }

    private Evidence evidenceOf(List<ObservedGame> seen) {
        Evidence evidence = judge.evidenceOf(seen);
        evidence.weighUnreadLines();
        new TextRule(judge, evidence, isPasted).check(seen);
        return evidence;
    }
}
