package dev.labarcade.checker.run;

import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.SampleCases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Records console transcripts of a student's program, so that a person can judge what the checker could not. */
record SampleTranscriptRecorder(CheckSpec spec, CaseRunner runner) {
    private static final int GAMES_AT_ONCE = 3;
    private static final int BRIEF_GAMES = 3;
    private static final int BRIEF_COMMANDS = 6;

    /** Returns a few short transcripts of the program, so that a person can see what kind of program was submitted. */
    List<String> brief() throws IOException, InterruptedException {
        List<Callable<String>> games = new ArrayList<>();
        for (TestCase each : cases().stream().limit(BRIEF_GAMES).toList()) {
            games.add(
                    () -> play(each, typed(each).stream().limit(BRIEF_COMMANDS).toList()));
        }
        return playAll(games);
    }

    /**
     * Returns transcripts from which a person can judge the rules that the checker could not decide. Each transcript
     * starts with a line that gives the program's arguments.
     */
    List<String> forUnknownRules(Report report) throws IOException, InterruptedException {
        List<Rule> rules = report.unjudged().isPresent() ? spec.rules() : report.rules(Report.Status.UNKNOWN);
        if (rules.isEmpty()) {
            return List.of();
        }
        List<TestCase> cases = cases();
        List<Rule> inputRules = List.of(Rule.INPUT, Rule.END_OF_INPUT);
        List<Callable<String>> games = new ArrayList<>();
        if (!inputRules.containsAll(rules)) {
            for (TestCase each : cases) {
                games.add(() -> commandLineOf(each) + play(each, typed(each)));
            }
        }
        if (!Collections.disjoint(rules, inputRules)) {
            List<String> first = cases.get(0).lines();
            List<String> untidy =
                    List.of(TextUtils.capitals(first.get(0)), "", "  " + first.get(1), RunningProcess.END_OF_INPUT);
            games.add(() -> commandLineOf(cases.get(0)) + play(cases.get(0), untidy));
        }
        return playAll(games);
    }

    /**
     * Performs the test runs and returns their transcripts. Several runs are performed in parallel, because the
     * student's program spends most of its time waiting for input.
     */
    private static List<String> playAll(List<Callable<String>> games) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(GAMES_AT_ONCE);
        try {
            List<String> played = new ArrayList<>();
            for (Future<String> game : threads.invokeAll(games)) {
                played.add(game.get());
            }
            return played;
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private List<TestCase> cases() {
        return SampleCases.of(runner.judge(), spec.caseSet());
    }

    private List<String> typed(TestCase game) {
        return game.lines().stream().map(runner.mode()::lineOf).toList();
    }

    private String commandLineOf(TestCase game) {
        return "$ program " + String.join(" ", argumentsOf(game)) + "\n";
    }

    private String play(TestCase game, List<String> lines) throws IOException, InterruptedException {
        return runner.program()
                .play(game.seed(), argumentsOf(game), runner.mode().withOpeningAnswer(lines));
    }

    private List<String> argumentsOf(TestCase game) {
        return spec.coursework().arguments(runner.judge().referenceRun(game).setup());
    }
}
