package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.RuleViolation;
import dev.labarcade.coursework.checks.StepCheckResults;
import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.Variable;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns faults into findings. Each rule gets the fault with the shortest input, beside what should have been printed.
 *
 * @param waiting how many rules are unknown because of unread lines
 */
record FindingBuilder(Judge judge, List<ObservedGame> games, Evidence evidence, int waiting) {
    private static final int MAX_SHOWN = 3_000;

    List<Finding> of(List<Rule> rules) {
        // An unread line comes before a slip in the text, because other rules may be waiting for it.
        Comparator<RuleViolation> clearestFirst = Comparator.comparing(
                        (RuleViolation fault) -> !isInPlaceOfAMessage(fault))
                .thenComparing(fault -> fault.kind() != RuleViolation.Kind.UNREAD)
                .thenComparingInt(fault -> fault.step().given().lines().size())
                .thenComparingInt(fault -> fault.step().text().length());
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : rules) {
            evidence.faults().stream()
                    .filter(fault -> fault.rule().equals(rule))
                    .min(clearestFirst)
                    .ifPresent(fault ->
                            findings.add(fault.kind() == RuleViolation.Kind.UNREAD ? ofUnreadLine(fault) : of(fault)));
        }
        return findings;
    }

    /** Returns the first unread line in place of each message, and the first that is in place of none. */
    List<Finding> ofUnreadLines() {
        Map<Optional<Message>, RuleViolation> firstFor = new LinkedHashMap<>();
        for (RuleViolation fault : evidence.faults()) {
            if (fault.kind() == RuleViolation.Kind.UNREAD) {
                firstFor.putIfAbsent(evidence.of(fault.step()).firstMissing(), fault);
            }
        }
        return firstFor.values().stream().map(this::ofUnreadLine).toList();
    }

    private boolean isInPlaceOfAMessage(RuleViolation fault) {
        return fault.kind() == RuleViolation.Kind.UNREAD
                && evidence.of(fault.step()).firstMissing().isPresent();
    }

    private Finding of(RuleViolation fault) {
        ObservedStep step = fault.step();
        Optional<Step> ours = isTheSameGame(fault) ? ourStep(step) : Optional.empty();
        String words = fault.words().get();
        String expected;
        if (fault.rule().equals(Rule.END_OF_INPUT) || games.stream().anyMatch(game -> isAfterInput(game, step))) {
            expected = "";
        } else if (ours.isPresent()) {
            expected = ours.get().text();
            boolean isAboutTheGame =
                    !fault.rule().equals(Rule.TEXT) && !fault.rule().equals(Rule.INPUT);
            words += step.trouble().isEmpty() && isAboutTheGame ? drawsOf(ours.get()) : "";
        } else {
            expected = corrected(step);
        }
        return findingOf(fault, kindOf(fault), words, expected, printedIn(step));
    }

    private Finding ofUnreadLine(RuleViolation fault) {
        StepCheckResults record = evidence.of(fault.step());
        String line = record.unread().get(0).textInBox();
        String got = line.substring(0, Math.min(line.length(), MAX_SHOWN));
        Message due = record.firstMissing().orElse(null);
        String words = fault.words().get() + (waiting == 0 ? "" : "\n" + adviceOn(due));
        if (due == null) {
            return findingOf(fault, Finding.Kind.TEXT, words, "", got);
        }
        String right = record.rightText(due.key(), mayHaveOtherDice() ? Map.of() : ourValues(fault.step(), due));
        return MessageTemplate.isPrompt(due.key())
                ? findingOf(fault, Finding.Kind.TEXT, words, right + " ", got)
                : findingOf(fault, Finding.Kind.TEXT, words, right + "\n", got + "\n");
    }

    private String adviceOn(@Nullable Message due) {
        boolean hasOthers = evidence.faults().stream()
                .filter(this::isInPlaceOfAMessage)
                .anyMatch(fault -> !evidence.of(fault.step()).firstMissing().equals(Optional.ofNullable(due)));
        String task = due == null ? "Take out this line" : "Make this line match";
        String gain = Text.count(waiting, "more rule", "more rules") + " can be checked.";
        return hasOthers
                ? task + ", and then any other line that differs. After that, " + gain
                : task + ", and " + gain;
    }

    private Finding findingOf(RuleViolation fault, Finding.Kind kind, String words, String expected, String got) {
        ObservedStep step = fault.step();
        ObservedStep.Given given = step.given();
        List<String> input = Finding.playable(given.lines());
        List<String> sent = fault.kind() == RuleViolation.Kind.MISREAD
                ? gameOf(step).tried().lines()
                : input;
        boolean quotesErrors = kind == Finding.Kind.CRASH;
        return new Finding(
                kind,
                fault.rule(),
                when(fault.rule(), input) + ", " + words,
                quotesErrors ? step.trouble().orElseThrow().errors() : "",
                new Finding.Place(given.setup(), given.hasSeed(), input, sent.subList(input.size(), sent.size())),
                visible(expected),
                got);
    }

    private static Finding.Kind kindOf(RuleViolation fault) {
        Optional<ObservedStep.Trouble> trouble = fault.step().trouble();
        if (trouble.isPresent()) {
            return trouble.get().isCrash() ? Finding.Kind.CRASH : Finding.Kind.NO_STOP;
        }
        if (fault.rule().equals(Rule.TEXT)) {
            return Finding.Kind.TEXT;
        }
        return fault.rule().equals(Rule.DICE) ? Finding.Kind.DICE : Finding.Kind.RULE;
    }

    /** Returns what a step printed. The output of an endless loop is shown once, up to its first repeated line. */
    static String printedIn(ObservedStep step) {
        String text = step.text().substring(0, Math.min(step.text().length(), MAX_SHOWN));
        if (step.trouble().isEmpty() || step.trouble().get().isCrash()) {
            return visible(text);
        }
        Set<String> seen = new HashSet<>();
        int at = 0;
        for (OutputItem item : step.items()) {
            int start = text.indexOf(item.text(), at);
            if (start < 0) {
                break;
            }
            if (!seen.add(item.isMessage() ? item.key() : item.text())) {
                return visible(text.substring(0, start));
            }
            at = start + item.text().length();
        }
        return visible(text.replaceFirst("(?s)(.{8,200}?)\\1\\1.*", "$1"));
    }

    private static String visible(String text) {
        return text.replace(String.valueOf(OutputReader.CLEAR), "");
    }

    /** Returns the step with its values put right, or nothing if it has a fault that cannot be mended so. */
    private String corrected(ObservedStep step) {
        StepCheckResults record = evidence.of(step);
        boolean isMendable = record.firstMissing().isEmpty()
                && !record.hasUnread()
                && evidence.faults().stream()
                        .filter(fault -> fault.step().given().equals(step.given())
                                && !fault.rule().equals(Rule.DICE))
                        .allMatch(fault -> fault.kind() == RuleViolation.Kind.MESSAGE);
        List<OutputItem> items = step.items().stream().map(record::corrected).toList();
        return isMendable ? judge.checks().exactText(step.with(items), record::isOwn) : "";
    }

    /** Whether the program has played our very game up to the step of this fault, so that the two can be compared there. */
    private boolean isTheSameGame(RuleViolation fault) {
        ObservedStep step = fault.step();
        if (evidence.of(step).isLeftToStudent()
                || (mayHaveOtherDice() && !fault.rule().equals(Rule.DICE))) {
            return false;
        }
        int length = step.given().lines().size();
        List<ObservedStep> steps = gameOf(step).steps();
        return steps.stream()
                .filter(other -> other.given().lines().size() < length)
                .noneMatch(other -> other.isUnasked() || evidence.of(other).hasFault());
    }

    private boolean mayHaveOtherDice() {
        return evidence.isBroken(Rule.DICE) || evidence.isInDoubt(Rule.DICE);
    }

    /** Returns our game's step for the same seed and commands, unless the seed is needed and not known. */
    private Optional<Step> ourStep(ObservedStep step) {
        Run run =
                Run.ofLines(step.given().setup(), Finding.playable(step.given().lines()));
        Step ours = run.lastStep();
        boolean isKnown = step.given().hasSeed() || !judge.hasDice();
        return isKnown && !step.isUnasked() && ours.number() == run.commands().size()
                ? Optional.of(ours)
                : Optional.empty();
    }

    /** Returns the values that our game prints in this message at the same step. */
    private Map<String, String> ourValues(ObservedStep step, Message message) {
        return ourStep(step).stream()
                .flatMap(ours -> judge.reader().read(ours.text()).stream())
                .filter(item -> step.is(item, message))
                .map(OutputItem::values)
                .findFirst()
                .orElse(Map.of());
    }

    /** Returns the game that a step belongs to. The step after the end of the input counts as part of its game. */
    private ObservedGame gameOf(ObservedStep step) {
        return games.stream()
                .filter(game -> game.steps().contains(step)
                        || game.tried().lines().equals(step.given().lines()))
                .max(Comparator.comparing(game -> game.steps().contains(step)))
                .orElseThrow();
    }

    private static boolean isAfterInput(ObservedGame game, ObservedStep step) {
        return game.afterInput().equals(Optional.of(step));
    }

    private static String drawsOf(Step step) {
        List<String> facts = new ArrayList<>();
        for (DiceDraw draw : step.draws()) {
            if (!draw.secret()) {
                facts.add(draw.purpose() + " is " + draw.value());
            }
        }
        for (Variable variable : step.state().variables()) {
            if (variable.secret() && !variable.value().isEmpty()) {
                facts.add("our variable " + variable.name() + " holds " + variable.value());
            }
        }
        return facts.isEmpty() ? "" : "\nWith this seed, " + String.join("; ", facts) + ".";
    }

    /** Says when something happens, as in "After the second n". */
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
