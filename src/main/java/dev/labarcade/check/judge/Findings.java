package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns faults into findings: for each rule the one with the shortest input, beside what should have been printed. */
record Findings(Judge judge, List<SeenGame> games, Evidence evidence) {
    private static final int MAX_SHOWN = 3_000;

    /** One crash may strike at any command. It counts against the rule where it struck most, and wherever a command never got past it. */
    static List<Fault> withOneRuleForEachCrash(Evidence evidence) {
        Map<Boolean, List<Fault>> isTrouble = evidence.faults().stream()
                .collect(Collectors.partitioningBy(
                        fault -> fault.step().trouble().isPresent()));
        List<Fault> counted = new ArrayList<>(Objects.requireNonNull(isTrouble.get(false)));
        for (List<Fault> alike : Objects.requireNonNull(isTrouble.get(true)).stream()
                .collect(Collectors.groupingBy(Fault::words))
                .values()) {
            List<Rule> rules = alike.stream().map(Fault::rule).toList();
            Rule main = Collections.max(rules, Comparator.comparingInt(rule -> Collections.frequency(rules, rule)));
            alike.stream()
                    .filter(fault -> fault.rule().equals(main) || !evidence.hasHeldForTheSameCommand(fault))
                    .forEach(counted::add);
        }
        return counted;
    }

    /** The case with each line cut down to what our game takes, as a pasted one may not be. */
    static Case playable(Case tried) {
        return tried.with(playable(tried.lines()));
    }

    private static List<String> playable(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", "?")
                        .replaceFirst("(?s)(.{" + Command.MAX_LENGTH + "}).+", "$1"))
                .toList();
    }

    List<Finding> of(List<Fault> faults) {
        Comparator<Fault> byLength =
                Comparator.comparingInt(fault -> fault.step().given().lines().size());
        return faults.stream()
                .collect(Collectors.toMap(
                        Fault::rule, fault -> fault, BinaryOperator.minBy(byLength), LinkedHashMap::new))
                .values()
                .stream()
                .map(this::of)
                .toList();
    }

    private Finding of(Fault fault) {
        SeenStep step = fault.step();
        SeenStep.Given given = step.given();
        List<String> input = playable(given.lines());
        Optional<Step> ours = ourStep(fault, Run.ofLines(given.setup(), input));
        String expected = fault.rule().equals(Rule.TEXT)
                ? judge.checks().exactText(step, evidence.own()::contains)
                : fault.mended();
        String got = step.text().substring(0, Math.min(step.text().length(), MAX_SHOWN));
        return new Finding(
                kindOf(fault),
                fault.rule(),
                when(fault.rule(), input) + ", " + fault.words()
                        + ours.filter(same -> step.trouble().isEmpty())
                                .map(Findings::drawsOf)
                                .orElse(""),
                given.setup(),
                given.hasSeed(),
                input,
                visible(expected.isEmpty() ? ours.map(Findings::textOf).orElse("") : expected),
                visible(got));
    }

    private static String visible(String text) {
        return text.replace(String.valueOf(OutputReader.CLEAR), "");
    }

    private static Finding.Kind kindOf(Fault fault) {
        return fault.step()
                .trouble()
                .map(trouble -> trouble.isCrash() ? Finding.Kind.CRASH : Finding.Kind.NO_STOP)
                .orElse(
                        fault.rule().equals(Rule.TEXT)
                                ? Finding.Kind.TEXT
                                : fault.rule().equals(Rule.DICE) ? Finding.Kind.DICE : Finding.Kind.RULE);
    }

    /** Our game's step, to show beside the program's, if the two have played the same game until then. */
    private Optional<Step> ourStep(Fault fault, Run run) {
        boolean hasOurDice = !run.setup().usesSeed()
                || (fault.step().given().hasSeed()
                        && (fault.rule().equals(Rule.DICE) || !evidence.isBroken(Rule.DICE)));
        List<Step> ours = run.steps();
        int last = run.commands().size();
        boolean isTheSameGame = hasOurDice
                && !fault.rule().equals(Rule.TEXT)
                && ours.size() > last
                && games.stream()
                        .map(SeenGame::steps)
                        .anyMatch(theirs -> theirs.size() > last
                                && theirs.get(last).equals(fault.step())
                                && IntStream.range(0, last)
                                        .allMatch(i -> judge.checks()
                                                .exactText(theirs.get(i), item -> false)
                                                .equals(textOf(ours.get(i)))));
        return isTheSameGame ? Optional.of(ours.get(last)) : Optional.empty();
    }

    private static String textOf(Step step) {
        return step.output() + step.state().prompt();
    }

    private static String drawsOf(Step step) {
        String draws = Stream.concat(
                        step.draws().stream()
                                .filter(draw -> !draw.secret())
                                .map(draw -> draw.purpose() + " is " + draw.value()),
                        step.state().variables().stream()
                                .filter(variable ->
                                        variable.secret() && !variable.value().isEmpty())
                                .map(secret -> "our variable " + secret.name() + " holds " + secret.value()))
                .collect(Collectors.joining("; "));
        return draws.isEmpty() ? "" : "\nWith this seed, " + draws + ".";
    }

    /** "After the second n". */
    private static String when(Rule rule, List<String> input) {
        if (rule.equals(Rule.END_OF_INPUT)) {
            return "When the input runs out";
        }
        if (input.isEmpty()) {
            return "At the start";
        }
        String command = input.get(input.size() - 1);
        String which =
                switch (Collections.frequency(input, command)) {
                    case 1 -> "";
                    case 2 -> "the second ";
                    case 3 -> "the third ";
                    default -> "the last ";
                };
        return "After " + which + (command.matches("\\w+") ? command : "\"" + command + "\"");
    }
}
