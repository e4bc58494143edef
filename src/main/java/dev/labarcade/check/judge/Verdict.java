package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Draw;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one trial shows, along one way through the game: the rules that it keeps, and those that it breaks. */
final class Verdict {

    /** Stands for a step after the last one, in which a program has only to end well. */
    static final int THE_EXIT = Integer.MAX_VALUE;

    private static final int MAX_SHOWN = 3_000;

    /** An endless loop prints few different things; a game that merely goes on too long prints more. */
    private static final int MAX_MESSAGES_IN_A_LOOP = 3;

    private final Checks checks;
    private final Setup setup;
    private final Trial trial;
    private final Alignment alignment;
    private final Reading output;
    private final Set<Rule> kept = new HashSet<>();
    private final Map<Rule, Finding> broken = new LinkedHashMap<>();
    private final Set<String> knownDifferences = new HashSet<>();

    /** Once the states have parted, nothing more is held against the program. */
    private boolean parted;

    private int endedAt = -1;

    Verdict(Checks checks, Setup setup, Trial trial, Alignment alignment) {
        this.checks = checks;
        this.setup = setup;
        this.trial = trial;
        this.alignment = alignment;
        this.output = alignment.output();
        for (Comparison step : alignment.steps()) {
            if (!judge(step)) {
                return;
            }
        }
        if (!parted) {
            judgeTheEnd(alignment.steps().get(alignment.steps().size() - 1));
        }
    }

    Set<Rule> kept() {
        return kept;
    }

    /** One finding for each rule broken, in the order in which they showed. */
    List<Finding> findings() {
        return List.copyOf(broken.values());
    }

    Alignment alignment() {
        return alignment;
    }

    boolean reachedTheEnd() {
        return !parted;
    }

    /** Whether the program ended, one way or another, where it should have played this step. */
    boolean endedBefore(int step) {
        return endedAt == step;
    }

    /** Returns whether the steps after this one are worth a look. */
    private boolean judge(Comparison step) {
        if (step.isStray()) {
            hold(Finding.Kind.RULE, Rule.INPUT, step, "yours answers one more command, which nobody typed.", "");
            return true;
        }
        if (step.differences().isEmpty()) {
            judgeText(step);
        } else if (stoppedIn(step) || !judgeDifferences(step)) {
            parted = true;
            return false;
        }
        kept.addAll(checks.shownBy(step.step()));
        return true;
    }

    private boolean judgeDifferences(Comparison step) {
        Mismatch mismatch = new Mismatch(step.step(), step.differences(), output);
        for (Difference difference : step.differences()) {
            Item theirs = difference.theirs();
            boolean isNew = knownDifferences.add(
                    (difference.ours() == null) + difference.key() + (theirs == null ? "" : theirs.key()));
            if (!isNew && !parted) {
                continue;
            }
            Fault fault = checks.blame(difference, mismatch);
            if (parted && !broken.containsKey(fault.rule())) {
                return false;
            }
            hold(Finding.Kind.RULE, fault.rule(), step, fault.words() + chancesOf(step.step()));
            parted |= !fault.rule().isLocal() || (theirs != null && !difference.isOfValues());
        }
        return true;
    }

    /** What the seed has decided, unless this way through the game is by other dice. */
    private String chancesOf(Step step) {
        if (!alignment.steps().stream()
                .flatMap(each -> each.step().draws().stream())
                .allMatch(Draw::isTheSeeds)) {
            return "";
        }
        String chances = Stream.concat(
                        step.draws().stream()
                                .filter(draw -> !draw.secret())
                                .map(draw -> draw.purpose() + " is " + draw.value()),
                        step.state().variables().stream()
                                .filter(variable ->
                                        variable.secret() && !variable.value().isEmpty())
                                .map(secret -> "our variable " + secret.name() + " holds " + secret.value()))
                .collect(Collectors.joining("; "));
        return chances.isEmpty() ? "" : "\nWith this seed, " + chances + ".";
    }

    /** Whether the program crashed, hung, ran wild or ended in this step. */
    private boolean stoppedIn(Comparison step) {
        List<Item> rest = output.items().subList(step.from(), output.items().size());
        Output.Ending ending = trial.output().ending();
        boolean ranOut = step.to() == output.items().size()
                && step.differences().stream().allMatch(difference -> difference.theirs() == null);
        boolean loops = ending == Output.Ending.FLOOD
                && rest.stream()
                                .limit(30)
                                .filter(item -> !item.isBoard())
                                .map(Item::key)
                                .distinct()
                                .count()
                        <= MAX_MESSAGES_IN_A_LOOP;
        boolean isFault = ending != Output.Ending.NORMAL && ending != Output.Ending.PASTED;
        if (isFault && (ranOut || loops)) {
            holdTrouble(checks.ruleOf(step.step()), step);
        } else if (ranOut && rest.isEmpty()) {
            hold(Finding.Kind.RULE, checks.ruleOf(step.step()), step, "yours prints nothing more, and ends.");
        } else {
            return false;
        }
        endedAt = step.step().number();
        return true;
    }

    private void judgeText(Comparison step) {
        if (parted) {
            return;
        }
        Optional<String> slip = Slips.between(
                step.ourText(),
                step.theirText(output),
                trial.output().ending() == Output.Ending.PASTED,
                step.step().state().isOver());
        boolean isRunaway = step.step().state().isOver() && trial.output().ending() == Output.Ending.FLOOD;
        if (slip.isPresent() && !isRunaway) {
            hold(Finding.Kind.TEXT, Rule.TEXT, step, slip.get());
        }
        kept.add(Rule.TEXT);
    }

    /** After the game's end, or after the last line of input, a program has only to stop. */
    private void judgeTheEnd(Comparison last) {
        Output.Ending ending = trial.output().ending();
        boolean isOver = last.step().state().isOver();
        if (ending == Output.Ending.PASTED) {
            return;
        }
        String more = isOver ? "" : output.text().substring(Comparison.offsetOf(output, last.to()));
        Comparison beyond =
                new Comparison(last.step(), last.from(), output.items().size(), List.of(), false);
        if (ending != Output.Ending.NORMAL) {
            holdTrouble(isOver ? checks.ruleOf(last.step()) : Rule.END_OF_INPUT, beyond);
            endedAt = isOver ? THE_EXIT : -1;
        } else if (last.to() < output.items().size()) {
            hold(
                    Finding.Kind.RULE,
                    Rule.END_OF_INPUT,
                    beyond,
                    "yours goes on printing. It should stop after the prompt.");
        } else if (!isOver) {
            kept.add(Rule.END_OF_INPUT);
            Slips.between("", more, false, true)
                    .ifPresent(slip -> add(
                            Finding.Kind.TEXT, Rule.TEXT, last, slip, last.ourText(), last.theirText(output) + more));
        }
    }

    private void holdTrouble(Rule rule, Comparison step) {
        Finding.Kind kind = trial.output().ending() == Output.Ending.CRASH ? Finding.Kind.CRASH : Finding.Kind.NO_STOP;
        add(
                kind,
                rule,
                step,
                trial.output().trouble(),
                step.ourText(),
                output.text().substring(Comparison.offsetOf(output, step.from())));
    }

    private void hold(Finding.Kind kind, Rule rule, Comparison step, String words) {
        hold(kind, rule, step, words, step.ourText());
    }

    private void hold(Finding.Kind kind, Rule rule, Comparison step, String words, String expected) {
        if (!broken.containsKey(rule)) {
            add(kind, rule, step, words, expected, step.theirText(output));
        }
    }

    private void add(Finding.Kind kind, Rule rule, Comparison step, String words, String expected, String got) {
        if (!parted) {
            int number = step.step().number();
            List<String> input = linesUpTo(number);
            String shown = got.substring(0, Math.min(got.length(), Math.max(MAX_SHOWN, expected.length())))
                    .replace(String.valueOf(OutputReader.CLEAR), "");
            broken.putIfAbsent(
                    rule,
                    new Finding(kind, rule, when(rule, input) + ", " + words, setup, input, number, expected, shown));
        }
    }

    /** The lines up to that of a step's command, blank ones too. */
    private List<String> linesUpTo(int step) {
        List<String> lines = trial.lines();
        int taken = 0;
        for (int commands = 0; commands < step; taken++) {
            commands += lines.get(taken).isBlank() ? 0 : 1;
        }
        return lines.subList(0, taken);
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
        int times = Collections.frequency(input, command);
        String name = command.matches("\\w+") ? command : "\"" + command + "\"";
        return "After "
                + switch (times) {
                    case 1 -> "";
                    case 2 -> "the second ";
                    case 3 -> "the third ";
                    default -> "the last ";
                }
                + name;
    }
}
