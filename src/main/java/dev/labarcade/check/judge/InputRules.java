package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The two rules about input, which all games share. */
final class InputRules {
    private static final String NEWLINE =
            "yours answers one more command, which nobody typed.\nThe usual cause: a newline was left in the input, as scanf(\"%c\") and cin >> leave it, and is then read as a command. Read whole lines, and pass over blank ones.";
    private static final String BLANK_LINE =
            "yours is out of step with its input.\nThe usual cause: it answers a blank line, which it should pass over in silence.";
    private static final String TYPING = "\nLook at how it treats capitals, spaces, blank lines and longer lines.";
    private static final Fault.Check CHECK = new Fault.Check(Rule.INPUT, "", true);

    private InputRules() {}

    /** The tour typed in other ways, and broken off at several places. */
    static List<Case> cases(Case tour, List<String> withoutItsClosing) {
        Stream<Function<String, Stream<String>>> ways = Stream.of(
                Stream::of,
                line -> Stream.of(Text.capitals(line)),
                line -> Stream.of("  " + line),
                line -> Stream.of(line + " "),
                line -> Stream.of("\t" + line + "\t"),
                line -> Stream.of("", line),
                line -> Stream.of("  ", "", line));
        return Stream.concat(
                        IntStream.of(0, 1, 2, withoutItsClosing.size())
                                .distinct()
                                .mapToObj(count -> tour.with(tour.lines().subList(0, count))
                                        .aimedAt(Case.Aim.END_OF_INPUT)),
                        ways.map(way -> tour.with(
                                        tour.lines().stream().flatMap(way).toList())
                                .aimedAt(Case.Aim.INPUT)))
                .toList();
    }

    /** A command that is misread when it is typed in another way breaks this rule, unless it is misread so anyway. */
    static List<Fault> checkTyping(Judge judge, List<SeenGame> plain, List<SeenGame> typed, Evidence ofPlain) {
        List<Fault> unasked = stepsOf(plain)
                .filter(SeenStep::isUnasked)
                .limit(1)
                .map(step -> new Fault(CHECK, step, NEWLINE, ""))
                .toList();
        Evidence evidence = judge.evidenceOf(typed);
        if (2
                        * evidence.passes().stream()
                                .filter(pass -> pass.check().isOfReading()
                                        && pass.step().given().lines().size() > 0)
                                .count()
                > typed.size()) {
            ofPlain.kept().add(Rule.INPUT);
        }
        Set<Fault.Check> failing = ofPlain.faults().stream().map(Fault::check).collect(Collectors.toSet());
        Predicate<Fault> isKnown = fault -> failing.contains(fault.check()) && !ofPlain.hasHeldForTheSameCommand(fault);
        return !unasked.isEmpty()
                ? unasked
                : evidence.faults().stream()
                        .filter(fault -> fault.check().isOfReading() && !isKnown.test(fault))
                        .map(fault -> new Fault(
                                CHECK,
                                fault.step(),
                                fault.step().given().lines().stream().anyMatch(String::isBlank)
                                        ? BLANK_LINE
                                        : fault.words() + TYPING,
                                ""))
                        .toList();
    }

    /** After its last prompt a program has only to stop. That is judged only where it has followed all the commands so far. */
    static List<Fault> checkTheEnd(Judge judge, List<SeenGame> games, Evidence ofPlain) {
        Evidence evidence = new Evidence();
        for (SeenGame game : games) {
            if (judge.evidenceOf(List.of(game)).faults().stream()
                    .noneMatch(fault -> fault.check().isOfReading())) {
                game.afterInput()
                        .map(InputRules::asTyped)
                        .ifPresent(rest -> evidence.expect(
                                Rule.END_OF_INPUT,
                                rest,
                                rest.items().isEmpty() && rest.trouble().isEmpty(),
                                "yours goes on printing. It should stop after the prompt."));
            }
        }
        ofPlain.kept().addAll(evidence.kept());
        return evidence.faults();
    }

    /** The input's end is held against a program even if it comes straight after a newline that was taken for a command. */
    private static SeenStep asTyped(SeenStep rest) {
        SeenStep.Given given = rest.given();
        return new SeenStep(
                new SeenStep.Given(given.setup(), true, given.lines(), "", ""),
                rest.items(),
                rest.text(),
                rest.trouble());
    }

    private static Stream<SeenStep> stepsOf(List<SeenGame> games) {
        return games.stream().flatMap(game -> game.steps().stream());
    }
}
