package dev.labarcade.checker.run;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Run;
import dev.labarcade.judge.CaseOutput;
import dev.labarcade.judge.Judge;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/**
 * Runs test cases on one student's program, sending the commands in the given input mode.
 *
 * @param cores how many cases may run at once
 */
record CaseRunner(StudentProgram program, Coursework coursework, Judge judge, InputMode mode, int cores) {
    private static final int MAX_CORES = 8;

    /**
     * How many of a test case's commands are played on the built-in game, to estimate how much a correct program
     * prints.
     */
    private static final int STEPS_MEASURED = 30;

    /**
     * How many characters a program may print, beyond the estimated output of a correct program, before it is stopped.
     */
    private static final int SPARE_CHARACTERS = 32_000;

    /**
     * How long test cases may wait for earlier cases to finish. After this time, all the waiting cases start at once.
     * Such a long wait usually means that the student's program spends its time sleeping, so running many copies is
     * unlikely to overload the CPU.
     */
    private static final Duration MAX_TIME_IN_QUEUE = Duration.ofSeconds(10);

    CaseRunner withMode(InputMode other) {
        return new CaseRunner(program, coursework, judge, other, cores);
    }

    CaseRunner withJudge(Judge other) {
        return new CaseRunner(program, coursework, other, mode, cores);
    }

    CaseOutput run(TestCase testCase) throws IOException, InterruptedException {
        Run reference = judge.referenceRun(testCase);
        int longestStep = reference
                .upTo(Math.min(reference.commands().size(), STEPS_MEASURED))
                .transcriptInPieces(false)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int maxLength = 2 * longestStep * testCase.lines().size() + SPARE_CHARACTERS;
        InputMode caseMode = testCase.aim() == TestCase.Aim.INPUT ? InputMode.PLAIN : mode;
        TestCase sent =
                testCase.with(testCase.lines().stream().map(caseMode::lineOf).toList());
        List<String> arguments = coursework.arguments(reference.setup());
        return new CaseOutput(sent, program.run(sent.seed(), arguments, caseMode.inputOf(sent.lines()), maxLength));
    }

    List<CaseOutput> runAll(List<TestCase> cases) throws IOException, InterruptedException {
        return runAll(cases, PhaseDeadline.start(), index -> {});
    }

    /**
     * Runs the cases, a few at a time, and returns their results in the order of the cases. Once {@link
     * #MAX_TIME_IN_QUEUE} has passed, all the cases that are still queued start at once.
     *
     * @param deadline used only for its start time, from which {@code MAX_TIME_IN_QUEUE} is counted
     * @param progress receives each case's index as the case starts. It might not be called for cases that start after
     *     {@code MAX_TIME_IN_QUEUE} has passed.
     */
    List<CaseOutput> runAll(List<TestCase> cases, PhaseDeadline deadline, IntConsumer progress)
            throws IOException, InterruptedException {
        Semaphore freeCores = new Semaphore(Math.min(cores, MAX_CORES));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<CaseOutput>> running = new ArrayList<>();
            for (TestCase each : cases) {
                if (freeCores.tryAcquire(deadline.nanosUntil(MAX_TIME_IN_QUEUE), TimeUnit.NANOSECONDS)) {
                    progress.accept(running.size());
                }
                running.add(threads.submit(() -> {
                    try {
                        return run(each);
                    } finally {
                        freeCores.release();
                    }
                }));
            }
            List<CaseOutput> results = new ArrayList<>();
            for (Future<CaseOutput> result : running) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }
}
