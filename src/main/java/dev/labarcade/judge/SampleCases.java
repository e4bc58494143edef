package dev.labarcade.judge;

import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses a few short games in which a person can see every one of a game's messages. */
public final class SampleCases {
    private static final int MIN_COMMANDS = 8;
    private static final Pattern WORD = Pattern.compile("\\p{Ll}{3,12}");

    private SampleCases() {}

    /** Returns the game's own samples, and then each case that shows a new message, cut off soon after that message. */
    public static List<TestCase> of(Judge judge, int caseSet) {
        Set<String> shown = new HashSet<>();
        List<TestCase> samples = new ArrayList<>(judge.checks().samples(judge.setup(), new CaseRandomizer(caseSet)));
        for (TestCase sample : samples) {
            judge.ourRun(sample).steps().forEach(step -> shown.addAll(messagesIn(step, judge)));
        }
        for (TestCase each : judge.cases(caseSet)) {
            if (each.aim() != TestCase.Aim.RULES) {
                continue;
            }
            int needed = samples.isEmpty() ? 0 : -1;
            for (Step step : judge.ourRun(each).steps()) {
                if (shown.addAll(messagesIn(step, judge))) {
                    needed = step.number();
                }
            }
            if (needed >= 0) {
                // The next command is often the one that quits, and the farewell may have a count in it.
                int length = Math.min(
                        Math.max(needed + 1, MIN_COMMANDS), each.lines().size());
                samples.add(each.with(each.lines().subList(0, length)));
            }
        }
        return samples;
    }

    /** A message counts once for each word that it can have in it, such as "north" or "west". */
    private static List<String> messagesIn(Step step, Judge judge) {
        List<String> messages = new ArrayList<>();
        for (OutputItem item : judge.reader().read(step.text())) {
            if (item.isMessage()) {
                messages.add(item.key()
                        + item.values().values().stream()
                                .filter(WORD.asMatchPredicate())
                                .sorted()
                                .toList());
            }
        }
        return messages;
    }
}
