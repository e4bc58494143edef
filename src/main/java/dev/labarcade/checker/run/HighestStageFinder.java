package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Finds the highest stage of an assignment that a program passes. The rules that all games share (about input, random
 * numbers and exact text) do not affect the result.
 *
 * @param runner runs the program on more test cases. It is absent if the program could not finish the first test case.
 */
record HighestStageFinder(CheckSpec spec, Optional<CaseRunner> runner) {
    /**
     * Returns the number of the highest stage that the program passes, or 0 if it passes none. Returns empty if the
     * game has no stages, or if the checker cannot tell which stage is the highest one passed.
     *
     * @param report the result of checking the program at the stage that the task asks for
     */
    Optional<Integer> highestStage(Report report) throws IOException, InterruptedException {
        List<Setup> stages = spec.stages();
        PhaseDeadline deadline = PhaseDeadline.start();
        for (int stage = stages.size(); stage > 0; stage--) {
            Setup setup = stages.get(stage - 1);
            List<Rule> rules = spec.gameRulesOf(setup).stream()
                    .filter(spec.rules()::contains)
                    .toList();
            Report.Status status = combinedStatus(rules, report);
            // The report comes from testing the stage that was asked for, which shares rules with the earlier stages.
            // An earlier stage needs no test of its own if the report shows that all its rules passed. The exception is
            // a stage that just prints a picture and ends, because its picture appears in no other stage.
            boolean isProven =
                    status == Report.Status.PASS && !setup.start().state().isOver();
            if (stage < stages.size() && !isProven) {
                status = deadline.isExpired() ? Report.Status.UNKNOWN : runStage(setup, rules);
            }
            if (status == Report.Status.PASS) {
                return Optional.of(stage);
            }
            if (status == Report.Status.UNKNOWN) {
                return Optional.empty();
            }
        }
        return stages.isEmpty() ? Optional.empty() : Optional.of(0);
    }

    /** Runs the program on the test cases for one stage of the assignment. Returns one overall status for the rules. */
    private Report.Status runStage(Setup setup, List<Rule> rules) throws IOException, InterruptedException {
        if (runner.isEmpty()) {
            return Report.Status.FAIL;
        }
        Judge judge = runner.get().judge().with(setup);
        CaseRunner stageRunner = runner.get().withJudge(judge);
        List<TestCase> cases = judge.cases(spec.caseSet()).stream()
                .filter(each -> each.aim() == TestCase.Aim.RULES)
                .toList();
        Report onFirstCase =
                judge.observe(List.of(stageRunner.run(cases.get(0)))).report(rules);
        if (!onFirstCase.findings().isEmpty()) {
            return Report.Status.FAIL;
        }
        return combinedStatus(rules, judge.observe(stageRunner.runAll(cases)).report(rules));
    }

    /** Returns PASS if all the rules pass, UNKNOWN if some are unknown and none fails, and otherwise FAIL. */
    private static Report.Status combinedStatus(List<Rule> rules, Report report) {
        if (report.rules(Report.Status.PASS).containsAll(rules)) {
            return Report.Status.PASS;
        }
        boolean isUnknown = Collections.disjoint(rules, report.rules(Report.Status.FAIL))
                && !Collections.disjoint(rules, report.rules(Report.Status.UNKNOWN));
        return isUnknown ? Report.Status.UNKNOWN : Report.Status.FAIL;
    }
}
