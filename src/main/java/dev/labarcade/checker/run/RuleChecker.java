package dev.labarcade.checker.run;

import dev.labarcade.checker.build.CannotBuildException;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.CaseOutput;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.ProgramOutput;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.ReportBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a student's program on a set of test cases, and judges the output of all the cases together. */
public final class RuleChecker {
    private static final Pattern MISSING_MODULE = Pattern.compile("ModuleNotFoundError: No module named '(.+)'");
    private static final int MAX_EXTRA_ROUNDS = 50;

    private static final String IN_OTHER_WORDS =
            "None of its lines is one of the assignment's prompts or messages. It may be a starter file with no game in it yet, a correct game in other words, or another game.";
    private static final String ASKS_FIRST =
            "It reads a line before the game starts, such as a name, so every command would reach it one step late. Take that question out, and it can be checked.";
    private static final String TOO_SLOW =
            "The checker ran out of time in the first game. If the computer is busy, check the program again later.";
    private static final String PLAYS_FULL_GAME =
            "The program plays the full game, and not the stage that it was checked at. To check the full game, leave out the stage.";

    /**
     * Holds the result of checking a program.
     *
     * @param runner runs more test cases on the same program. It is absent if the program hung without printing
     *     anything, or if time ran out in the first test case.
     */
    public record Outcome(Report report, Optional<CaseRunner> runner) {}

    private final CheckSpec spec;
    private final Judge judge;
    private final int cores;
    private final Consumer<String> progress;

    /**
     * Creates a checker for the given task.
     *
     * @param cores how many test cases may run at once
     * @param progress receives a short description of each step of the work, such as "Judging"
     */
    public RuleChecker(CheckSpec spec, int cores, Consumer<String> progress) {
        this.spec = spec;
        this.judge = new Judge(spec.coursework(), spec.setup());
        this.cores = cores;
        this.progress = progress;
    }

    public Outcome check(StudentProgram program) throws IOException, InterruptedException {
        PhaseDeadline deadline = PhaseDeadline.start();
        boolean checksEndOfInput = spec.rules().contains(Rule.END_OF_INPUT);
        List<TestCase> cases = judge.cases(spec.caseSet()).stream()
                .filter(each -> checksEndOfInput || each.aim() != TestCase.Aim.END_OF_INPUT)
                .toList();
        CaseRunner plainRunner = new CaseRunner(program, spec.coursework(), judge, InputMode.PLAIN, cores);
        CaseOutput baseCase = plainRunner.run(cases.get(0));
        ProgramOutput output = baseCase.output();
        rejectMissingModule(output);
        if (output.ending() == ProgramOutput.Ending.HANG && output.text().isEmpty()) {
            return new Outcome(judge.observe(List.of(baseCase)).report(spec.rules()), Optional.empty());
        }

        InputModeDetector detector = new InputModeDetector(judge, cases);
        InputModeDetector.Detected detected = detector.detect(new InputModeDetector.Detected(plainRunner, baseCase));
        if (detector.isOutOfTime(detected.baseCase())) {
            // The program was too slow to finish even the first test case, so the remaining cases are not run.
            return new Outcome(spec.unknownReport().withNotes(List.of(TOO_SLOW)), Optional.empty());
        }
        CaseRunner runner = detected.runner();
        if (runner.mode() == InputMode.AFTER_AN_ANSWER) {
            Report report =
                    spec.unknownReport().asUnjudged(ASKS_FIRST, new SampleTranscriptRecorder(spec, runner).brief());
            return new Outcome(report, Optional.of(runner));
        }

        List<CaseOutput> results = new ArrayList<>(List.of(detected.baseCase()));
        IntConsumer showProgress = index -> progress.accept("Case " + (index + 2) + " of " + cases.size());
        results.addAll(runner.runAll(cases.subList(1, cases.size()), deadline, showProgress));
        progress.accept("Judging");
        return new Outcome(judgeResults(runner, results, deadline), Optional.of(runner));
    }

    /**
     * Throws {@link CannotBuildException} if a Python program failed because it imports a module that is not installed.
     */
    private static void rejectMissingModule(ProgramOutput output) {
        Matcher module = MISSING_MODULE.matcher(output.errors());
        if (module.find()) {
            throw CannotBuildException.withoutLibrary("the Python module " + module.group(1));
        }
    }

    private Report judgeResults(CaseRunner runner, List<CaseOutput> results, PhaseDeadline deadline)
            throws IOException, InterruptedException {
        ReportBuilder reportBuilder = judge.observe(results);
        if (reportBuilder.isSilent()) {
            return spec.unknownReport().asUnjudged("It prints nothing.", List.of());
        }
        runExtraCases(runner, reportBuilder);
        FindingSimplifier improver = new FindingSimplifier(runner, reportBuilder, deadline, progress);
        Report report = improver.improve(reportBuilder.report(spec.rules()));
        if (reportBuilder.isInOtherWords()) {
            return report.asUnjudged(IN_OTHER_WORDS, new SampleTranscriptRecorder(spec, runner).brief());
        }
        if (!report.findings().isEmpty() && playsTheFullGame(results)) {
            return report.withNotes(List.of(PLAYS_FULL_GAME));
        }
        return report;
    }

    /**
     * Runs extra test cases to test events that depend on luck, such as a win on the first try. Stops when every such
     * event has happened, or when time runs out.
     */
    private static void runExtraCases(CaseRunner runner, ReportBuilder reportBuilder)
            throws IOException, InterruptedException {
        PhaseDeadline deadline = PhaseDeadline.start();
        for (int round = 0; round < MAX_EXTRA_ROUNDS && !reportBuilder.isCutShort(); round++) {
            List<TestCase> more = reportBuilder.moreCases();
            if (more.isEmpty()) {
                return;
            }
            if (deadline.isExpired()) {
                reportBuilder.markOutOfTime();
                return;
            }
            runner.runAll(more).forEach(reportBuilder::add);
        }
    }

    /**
     * Some assignments have students build a program in stages. Returns whether the program already behaves like the
     * final stage, although it is being checked against an earlier stage.
     */
    private boolean playsTheFullGame(List<CaseOutput> results) {
        List<Setup> stages = judge.allStages();
        if (spec.stages().size() == stages.size()) {
            return false;
        }
        Setup full = stages.get(stages.size() - 1);
        Report report = judge.with(full).observe(results).report(spec.gameRulesOf(full));
        return report.findings().isEmpty() && report.points() > 0;
    }
}
