package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses a few short test cases that together show a person every message of a game. */
public final class SampleCases {
    private static final int MIN_COMMANDS = 8;
    private static final Pattern WORD = Pattern.compile("\\p{Ll}{3,12}");

    private SampleCases() {}

    /**
     * Returns test cases that together show every message of the game. The list starts with the game's hand-picked
     * samples. Those may miss some messages, so shortened copies of the checker's other test cases are added to fill
     * the gaps.
     */
    public static List<TestCase> of(Judge judge, int caseSet) {
        Set<String> shown = new HashSet<>();
        List<TestCase> samples =
                new ArrayList<>(judge.checks().samples(judge.setup(), new TestCaseRandomizer(caseSet)));
        for (TestCase sample : samples) {
            judge.referenceRun(sample).steps().forEach(step -> shown.addAll(messagesIn(step, judge)));
        }
        for (TestCase each : judge.cases(caseSet)) {
            if (each.aim() != TestCase.Aim.RULES) {
                continue;
            }
            int lastNewStep = samples.isEmpty() ? 0 : -1;
            for (Step step : judge.referenceRun(each).steps()) {
                if (shown.addAll(messagesIn(step, judge))) {
                    lastNewStep = step.number();
                }
            }
            if (lastNewStep >= 0) {
                // This test case prints messages that no earlier sample shows. Cut it one command after the last such
                // message. The extra command is often the final "q", which shows how the game ends.
                int length = Math.min(
                        Math.max(lastNewStep + 1, MIN_COMMANDS), each.lines().size());
                samples.add(each.with(each.lines().subList(0, length)));
            }
        }
        return samples;
    }

    /**
     * Returns an identifier for each message in a step. The identifier includes any word inserted into the message, so
     * a message with "north" and the same message with "west" count as different.
     */
    private static List<String> messagesIn(Step step, Judge judge) {
        List<String> messages = new ArrayList<>();
        for (OutputItem item : judge.reader().read(step.text())) {
            if (item.isMessage()) {
                List<String> words = item.values().values().stream()
                        .filter(WORD.asMatchPredicate())
                        .sorted()
                        .toList();
                messages.add(item.key() + words);
            }
        }
        return messages;
    }
}
