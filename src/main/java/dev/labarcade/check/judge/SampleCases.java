package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses a few short games in which a person can see every one of a game's messages. */
public final class SampleCases {
    private static final int MIN_COMMANDS = 8;

    private SampleCases() {}

    /** Returns each case in which our game prints a message that no earlier case has shown, cut off soon after that message. */
    public static List<Case> of(Judge judge, int caseSet) {
        Set<String> shown = new HashSet<>();
        List<Case> samples = new ArrayList<>();
        for (Case each : judge.cases(caseSet)) {
            if (each.aim() != Case.Aim.RULES) {
                continue;
            }
            int needed = samples.isEmpty() ? 0 : -1;
            for (Step step : judge.ourRun(each).steps()) {
                for (Item item : judge.reader().read(step.text())) {
                    if (item.isMessage() && shown.add(item.key())) {
                        needed = step.number();
                    }
                }
            }
            if (needed >= 0) {
                int length =
                        Math.min(Math.max(needed, MIN_COMMANDS), each.lines().size());
                samples.add(each.with(each.lines().subList(0, length)));
            }
        }
        return samples;
    }
}
