package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks the two rules about input that all games share. A program must accept commands with any spacing and letter
 * case. It must also stop when its input ends.
 *
 * @param plainGames the games whose commands were typed in lower case with no extra spaces. The input rules are tested
 *     with variations of the first game's input.
 * @param evidence the results of checking {@code plainGames}. The results of the input checks are added to it.
 */
record InputHandlingRules(Judge judge, List<ObservedGame> plainGames, Evidence evidence) {
    private static final String NEWLINE =
            "the program replies an extra time, as if an empty command had been typed.\nCheck whether a newline was left in the input, as scanf(\"%c\") and cin >> leave it, and is then read as a command. Read whole lines, and skip blank ones.";
    private static final String BLANK_LINE =
            "the program is out of step with its input.\nCheck whether it answers a blank line, which it should skip in silence.";
    private static final String TYPING = "\nCheck how it treats capitals, spaces, blank lines and longer lines.";

    /**
     * Returns the test cases for the input rules. Each is a variation of one base case: it either ends the input early,
     * or adds capitals, extra spaces or blank lines to the commands.
     *
     * @param baseCase the base case, a short sequence of valid commands
     */
    static List<TestCase> cases(TestCase baseCase, int commandsBeforeClosing) {
        List<TestCase> cases = new ArrayList<>();
        for (int count : new TreeSet<>(List.of(0, 1, 2, commandsBeforeClosing))) {
            cases.add(baseCase.with(baseCase.lines().subList(0, count)).aimedAt(TestCase.Aim.END_OF_INPUT));
        }
        List<Function<String, Stream<String>>> ways = List.of(
                Stream::of,
                line -> Stream.of(TextUtils.capitals(line)),
                line -> Stream.of("  " + line),
                line -> Stream.of(line + " "),
                line -> Stream.of("\t" + line + "\t"),
                line -> Stream.of("", line),
                line -> Stream.of("  ", "", line));
        for (Function<String, Stream<String>> way : ways) {
            cases.add(baseCase.with(baseCase.lines().stream().flatMap(way).toList())
                    .aimedAt(TestCase.Aim.INPUT));
        }
        return cases;
    }

    /**
     * Checks that the program accepts commands typed with capitals or extra spacing. A mistake is ignored if the
     * program also makes it when the commands are typed normally.
     */
    void checkTyping(List<ObservedGame> typed) {
        Evidence typedEvidence = evidence.forOtherGames();
        judge.check(typed, typedEvidence);
        for (ObservedGame game : plainGames) {
            Optional<ObservedStep> unasked = game.steps().stream()
                    .filter(ObservedStep::answersStrayNewline)
                    .findFirst();
            if (unasked.isPresent()) {
                evidence.add(RuleViolation.of(Rule.INPUT, RuleViolation.Kind.OTHER, unasked.get(), NEWLINE));
                return;
            }
        }
        boolean mayHaveUnseenViolations = plainGames.stream().anyMatch(game -> game.isCutShort() || isUnreadable(game));
        List<RuleViolation> misread = typedEvidence.violations().stream()
                .filter(violation ->
                        violation.kind() == RuleViolation.Kind.MISREAD && !evidence.hasTheSameFault(violation))
                .toList();
        for (RuleViolation violation : misread) {
            if (mayHaveUnseenViolations && evidence.isUnknown(violation.rule())) {
                evidence.markUnknown(List.of(Rule.INPUT));
            } else {
                boolean hasBlankLine = violation.step().given().lines().stream().anyMatch(String::isBlank);
                String description =
                        hasBlankLine ? BLANK_LINE : violation.words().get() + TYPING;
                evidence.add(RuleViolation.of(Rule.INPUT, RuleViolation.Kind.MISREAD, violation.step(), description));
            }
        }
        for (ObservedGame game : typed) {
            if (game.isCutShort() || isUnreadable(game)) {
                evidence.markUnknown(List.of(Rule.INPUT));
            } else if (evidence.commandsUnderstood(game) > 0) {
                evidence.credit(Rule.INPUT, game.opening());
            }
        }
    }

    /**
     * Checks that the program stops, without printing more, when its input ends at a prompt. A test run is skipped if
     * the program misunderstood an earlier command in that run.
     */
    void checkEndOfInput(List<ObservedGame> games) {
        judge.check(games, evidence.forOtherGames());
        for (ObservedGame game : games) {
            if (game.isCutShort()) {
                evidence.markUnknown(List.of(Rule.END_OF_INPUT));
            } else if (isUnreadable(game)) {
                checkEndOfUnreadableGame(game);
            } else if (game.steps().stream().noneMatch(evidence::isOutOfSyncAt)) {
                game.afterInput().ifPresent(rest -> checkOutputAfterInput(asReplyToEndOfInput(game, rest)));
            }
        }
    }

    private void checkOutputAfterInput(ObservedStep rest) {
        if (rest.trouble().isPresent()) {
            failEndOfInput(rest, rest.trouble().get().words());
        } else if (!rest.items().stream().allMatch(OutputItem::isUnrecognised)) {
            failEndOfInput(rest, "the program goes on printing. It should stop after the prompt.");
        } else if (rest.items().isEmpty()) {
            evidence.credit(Rule.END_OF_INPUT, rest);
        } else {
            evidence.markUnknown(List.of(Rule.END_OF_INPUT));
        }
    }

    /**
     * Checks that the program stops when its input ends, even though the checker could not recognise the program's
     * output. The check compares two test runs: one with the full input, and one with that input cut short. If the
     * program crashes or hangs only on the shortened input, the end of the input must be the cause.
     */
    private void checkEndOfUnreadableGame(ObservedGame game) {
        ObservedGame baseCase = plainGames.get(0);
        ObservedStep last = game.lastOutput();
        boolean isPartOfBaseCase = Collections.indexOfSubList(
                        baseCase.testCase().lines(), game.testCase().lines())
                == 0;
        boolean finishesBaseCase =
                !baseCase.isCutShort() && baseCase.lastOutput().trouble().isEmpty();
        if (isPartOfBaseCase && finishesBaseCase && last.trouble().isPresent()) {
            failEndOfInput(asReplyToEndOfInput(game, last), last.trouble().get().words());
        } else {
            evidence.markUnknown(List.of(Rule.END_OF_INPUT));
        }
    }

    private void failEndOfInput(ObservedStep rest, String description) {
        evidence.add(RuleViolation.of(Rule.END_OF_INPUT, RuleViolation.Kind.OTHER, rest, description));
    }

    /** Returns a copy of the step, relabelled as the program's reply to the end of the input. */
    private static ObservedStep asReplyToEndOfInput(ObservedGame game, ObservedStep step) {
        ObservedStep.Given given =
                new ObservedStep.Given(game.setup(), true, game.testCase().lines(), "", "");
        return new ObservedStep(given, step.items(), step.text(), step.trouble());
    }

    /** Returns whether the checker had to stop judging this test run because of an unrecognised line of output. */
    private boolean isUnreadable(ObservedGame game) {
        return game.steps().stream()
                .map(evidence::of)
                .anyMatch(step -> step.isOutOfSync() && step.hasUnrecognisedLine());
    }
}
