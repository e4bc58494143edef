package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns recorded rule violations into findings, which are the explanations that a student reads.
 *
 * @param blockedRules how many rules could not be checked because some output matched none of the game's messages
 */
record FindingBuilder(Judge judge, List<ObservedGame> games, Evidence evidence, int blockedRules) {

    /**
     * Returns a finding (an explanation for the student) for each broken rule in the list. If a rule is broken several
     * times, the finding describes the violation that is easiest to understand.
     */
    List<Finding> findingsFor(List<Rule> rules) {
        // Prefer to report a line that matches none of the game's messages. That fault matters more than a typo,
        // because it can prevent other rules from being checked.
        Comparator<RuleViolation> clearestFirst = Comparator.<RuleViolation, Boolean>comparing(
                        violation -> !replacesAMessage(violation))
                .thenComparing(violation -> violation.kind() != RuleViolation.Kind.UNRECOGNISED)
                .thenComparingInt(violation -> violation.step().given().lines().size())
                .thenComparingInt(violation -> violation.step().text().length());
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : rules) {
            List<RuleViolation> violations = evidence.violations().stream()
                    .filter(violation -> violation.rule().equals(rule))
                    .toList();
            if (!violations.isEmpty()) {
                RuleViolation clearest = Collections.min(violations, clearestFirst);
                findings.add(
                        clearest.kind() == RuleViolation.Kind.UNRECOGNISED
                                ? ofUnrecognisedLine(clearest)
                                : ofViolation(clearest));
            }
        }
        return findings;
    }

    /**
     * Returns examples of output lines that the checker did not recognise. For each message that the student reworded,
     * there is one example. All other unrecognised lines share a single example.
     */
    List<Finding> unrecognisedLineExamples() {
        Map<Optional<Message>, RuleViolation> firstFor = new LinkedHashMap<>();
        for (RuleViolation violation : evidence.violations()) {
            if (violation.kind() == RuleViolation.Kind.UNRECOGNISED) {
                firstFor.putIfAbsent(evidence.of(violation.step()).firstMissing(), violation);
            }
        }
        return firstFor.values().stream().map(this::ofUnrecognisedLine).toList();
    }

    /** Returns whether the program printed an unrecognised line in a step where an expected message is missing. */
    private boolean replacesAMessage(RuleViolation violation) {
        return violation.kind() == RuleViolation.Kind.UNRECOGNISED
                && evidence.of(violation.step()).firstMissing().isPresent();
    }

    private Finding ofViolation(RuleViolation violation) {
        ObservedStep step = violation.step();
        Rule rule = violation.rule();
        ExpectedOutputBuilder expectedOutput = new ExpectedOutputBuilder(judge, evidence);
        String description = violation.words().get();
        String expected = "";
        if (!rule.equals(Rule.END_OF_INPUT) && !followsEndOfInput(step)) {
            Optional<Step> reference = expectedOutput.comparableStep(violation, gameOf(step));
            expected = reference.isPresent() ? reference.get().text() : expectedOutput.corrected(step);
            boolean isAboutTheGame = !rule.equals(Rule.TEXT) && !rule.equals(Rule.INPUT);
            if (reference.isPresent() && isAboutTheGame && step.trouble().isEmpty()) {
                description += describeDraws(reference.get());
            }
        }
        return findingOf(violation, kindOf(violation), description, expected, OutputExcerpt.of(step));
    }

    private Finding ofUnrecognisedLine(RuleViolation violation) {
        StepCheckResults results = evidence.of(violation.step());
        String got = OutputExcerpt.truncate(results.unrecognised().get(0).textInBox());
        Optional<Message> missing = results.firstMissing();
        String description =
                violation.words().get() + (blockedRules == 0 ? "" : "\n" + adviceOnUnrecognisedLine(missing));
        if (missing.isEmpty()) {
            return findingOf(violation, Finding.Kind.TEXT, description, "", got);
        }
        String expected = new ExpectedOutputBuilder(judge, evidence).textOf(missing.get(), violation.step());
        return MessageTemplate.isPrompt(missing.get().key())
                ? findingOf(violation, Finding.Kind.TEXT, description, expected + " ", got)
                : findingOf(violation, Finding.Kind.TEXT, description, expected + "\n", got + "\n");
    }

    private String adviceOnUnrecognisedLine(Optional<Message> missing) {
        boolean hasOthers = evidence.violations().stream()
                .filter(this::replacesAMessage)
                .anyMatch(violation ->
                        !evidence.of(violation.step()).firstMissing().equals(missing));
        String task = missing.isEmpty() ? "Take out this line" : "Make this line match";
        String gain = TextUtils.count(blockedRules, "more rule", "more rules") + " can be checked.";
        return hasOthers
                ? task + ", and then any other line that differs. After that, " + gain
                : task + ", and " + gain;
    }

    private Finding findingOf(
            RuleViolation violation, Finding.Kind kind, String description, String expected, String got) {
        ObservedStep step = violation.step();
        ObservedStep.Given given = step.given();
        List<String> input = PastedTextCleaner.playable(given.lines());
        List<String> sent = violation.kind() == RuleViolation.Kind.MISREAD
                ? gameOf(step).testCase().lines()
                : input;
        boolean quotesErrors = kind == Finding.Kind.CRASH;
        return new Finding(
                kind,
                violation.rule(),
                describeMoment(violation.rule(), input) + ", " + description,
                quotesErrors ? step.trouble().orElseThrow().errors() : "",
                new Finding.Place(given.setup(), given.hasSeed(), input, sent.subList(input.size(), sent.size())),
                OutputReader.withoutClearing(expected),
                got);
    }

    private static Finding.Kind kindOf(RuleViolation violation) {
        Optional<ObservedStep.Trouble> trouble = violation.step().trouble();
        if (trouble.isPresent()) {
            return trouble.get().isCrash() ? Finding.Kind.CRASH : Finding.Kind.NO_STOP;
        }
        if (violation.rule().equals(Rule.TEXT)) {
            return Finding.Kind.TEXT;
        }
        return violation.rule().equals(Rule.DICE) ? Finding.Kind.DICE : Finding.Kind.RULE;
    }

    /** Returns the game in which the program printed the given reply. */
    private ObservedGame gameOf(ObservedStep step) {
        for (ObservedGame game : games) {
            if (game.steps().contains(step)) {
                return game;
            }
        }
        // No game lists this step, so it was printed after the input ran out. By then the program had been given all of
        // its input, so find the game with that input.
        return games.stream()
                .filter(game -> game.testCase().lines().equals(step.given().lines()))
                .findFirst()
                .orElseThrow();
    }

    private boolean followsEndOfInput(ObservedStep step) {
        return games.stream().anyMatch(game -> game.afterInput().equals(Optional.of(step)));
    }

    /**
     * Returns a line that tells the student what a correct program would have computed at this step: its random numbers
     * and the values that it hides from the player. Returns an empty string if there are no values to show.
     */
    private static String describeDraws(Step step) {
        List<String> facts = new ArrayList<>();
        for (DiceDraw draw : step.draws()) {
            if (!draw.secret()) {
                facts.add(draw.purpose() + " is " + draw.value());
            }
        }
        for (StateVariable variable : step.state().variables()) {
            if (variable.secret() && !variable.value().isEmpty()) {
                facts.add("our variable " + variable.name() + " holds " + variable.value());
            }
        }
        return facts.isEmpty() ? "" : "\nWith this seed, " + String.join("; ", facts) + ".";
    }

    /**
     * Returns a phrase that tells the student when a mistake happens, such as "At the start". If the mistake follows
     * the second use of the command "n", the phrase is "After the second n".
     */
    private static String describeMoment(Rule rule, List<String> input) {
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
