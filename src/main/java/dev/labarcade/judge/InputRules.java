package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The two rules about input, which all games share.
 *
 * @param plain the games whose commands were typed plainly, of which the first is the tour
 * @param evidence what those games have shown. The findings of this class are added to it.
 */
record InputRules(Judge judge, List<ObservedGame> plain, Evidence evidence) {
    private static final String NEWLINE =
            "the program replies an extra time, as if an empty command had been typed.\nCheck whether a newline was left in the input, as scanf(\"%c\") and cin >> leave it, and is then read as a command. Read whole lines, and skip blank ones.";
    private static final String BLANK_LINE =
            "the program is out of step with its input.\nCheck whether it answers a blank line, which it should skip in silence.";
    private static final String TYPING = "\nCheck how it treats capitals, spaces, blank lines and longer lines.";

    /** Returns the tour broken off at several places, and typed in other ways. */
    static List<TestCase> cases(TestCase tour, int commandsBeforeClosing) {
        List<TestCase> cases = new ArrayList<>();
        for (int count : new TreeSet<>(List.of(0, 1, 2, commandsBeforeClosing))) {
            cases.add(tour.with(tour.lines().subList(0, count)).aimedAt(TestCase.Aim.END_OF_INPUT));
        }
        List<Function<String, Stream<String>>> ways = List.of(
                Stream::of,
                line -> Stream.of(Text.capitals(line)),
                line -> Stream.of("  " + line),
                line -> Stream.of(line + " "),
                line -> Stream.of("\t" + line + "\t"),
                line -> Stream.of("", line),
                line -> Stream.of("  ", "", line));
        for (Function<String, Stream<String>> way : ways) {
            cases.add(tour.with(tour.lines().stream().flatMap(way).toList()).aimedAt(TestCase.Aim.INPUT));
        }
        return cases;
    }

    /** A command that is misread when it is typed in another way breaks this rule, unless it is misread in plain games too. */
    void checkTyping(List<ObservedGame> typed) {
        Evidence ofTyped = judge.check(typed, evidence.forOtherGames());
        for (ObservedGame game : plain) {
            Optional<ObservedStep> unasked =
                    game.steps().stream().filter(ObservedStep::isUnasked).findFirst();
            if (unasked.isPresent()) {
                evidence.add(RuleViolation.of(Rule.INPUT, RuleViolation.Kind.OTHER, unasked.get(), NEWLINE));
                return;
            }
        }
        boolean hasUnseenFaults = plain.stream().anyMatch(game -> game.isCutShort() || isUnreadable(game));
        List<RuleViolation> misread = ofTyped.faults().stream()
                .filter(fault -> fault.kind() == RuleViolation.Kind.MISREAD && !evidence.hasTheSameFault(fault))
                .toList();
        for (RuleViolation fault : misread) {
            if (hasUnseenFaults && evidence.isInDoubt(fault.rule())) {
                evidence.doubt(List.of(Rule.INPUT));
            } else {
                boolean hasBlankLine = fault.step().given().lines().stream().anyMatch(String::isBlank);
                String words = hasBlankLine ? BLANK_LINE : fault.words().get() + TYPING;
                evidence.add(RuleViolation.of(Rule.INPUT, RuleViolation.Kind.MISREAD, fault.step(), words));
            }
        }
        for (ObservedGame game : typed) {
            if (game.isCutShort() || isUnreadable(game)) {
                evidence.doubt(List.of(Rule.INPUT));
            } else if (evidence.commandsUnderstood(game) > 0) {
                evidence.credit(Rule.INPUT, game.opening());
            }
        }
    }

    /** After its last prompt a program has only to stop. That is judged where it has followed all the commands so far. */
    void checkTheEnd(List<ObservedGame> games) {
        judge.check(games, evidence.forOtherGames());
        for (ObservedGame game : games) {
            if (game.isCutShort()) {
                evidence.doubt(List.of(Rule.END_OF_INPUT));
            } else if (isUnreadable(game)) {
                checkTheEndUnread(game);
            } else if (game.steps().stream().noneMatch(evidence::isLostAt)) {
                game.afterInput().ifPresent(rest -> checkTheRest(atTheEndOf(game, rest)));
            }
        }
    }

    private void checkTheRest(ObservedStep rest) {
        if (rest.trouble().isPresent()) {
            breakTheEnd(rest, rest.trouble().get().words());
        } else if (!rest.items().stream().allMatch(OutputItem::isUnread)) {
            breakTheEnd(rest, "the program goes on printing. It should stop after the prompt.");
        } else if (rest.items().isEmpty()) {
            evidence.credit(Rule.END_OF_INPUT, rest);
        } else {
            evidence.doubt(List.of(Rule.END_OF_INPUT));
        }
    }

    /** A program that gets through the tour, and not through a shorter part of it, has failed because its input ran out. */
    private void checkTheEndUnread(ObservedGame game) {
        ObservedGame tour = plain.get(0);
        ObservedStep last = game.lastOutput();
        boolean isPartOfTour =
                Collections.indexOfSubList(tour.tried().lines(), game.tried().lines()) == 0;
        boolean endsTour = !tour.isCutShort() && tour.lastOutput().trouble().isEmpty();
        if (isPartOfTour && endsTour && last.trouble().isPresent()) {
            breakTheEnd(atTheEndOf(game, last), last.trouble().get().words());
        } else {
            evidence.doubt(List.of(Rule.END_OF_INPUT));
        }
    }

    private void breakTheEnd(ObservedStep rest, String words) {
        evidence.add(RuleViolation.of(Rule.END_OF_INPUT, RuleViolation.Kind.OTHER, rest, words));
    }

    /** Returns the step as an answer to the end of the input, and not to the last command. */
    private static ObservedStep atTheEndOf(ObservedGame game, ObservedStep step) {
        ObservedStep.Given given =
                new ObservedStep.Given(game.setup(), true, game.tried().lines(), "", "");
        return new ObservedStep(given, step.items(), step.text(), step.trouble());
    }

    /** Whether the game was lost at a line that could not be read. */
    private boolean isUnreadable(ObservedGame game) {
        return game.steps().stream().map(evidence::of).anyMatch(step -> step.isLost() && step.hasUnread());
    }
}
