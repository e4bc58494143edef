package dev.labarcade.checker.run;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Run;
import dev.labarcade.judge.CaseResult;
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

/** Types cases into one program. */
record CaseRunner(StudentProgram program, Coursework coursework, Judge judge, InputMode typing) {
    private static final int SPARE_CHARACTERS = 32_000;

    /** After this long, the cases that are still waiting all start at once. A program that slow is mostly asleep. */
    static final Duration ONE_BY_ONE = Duration.ofSeconds(10);

    CaseRunner with(InputMode other) {
        return new CaseRunner(program, coursework, judge, other);
    }

    CaseResult run(TestCase tried) throws IOException, InterruptedException {
        Run ours = judge.ourRun(tried);
        int longestStep = ours.upTo(Math.min(ours.commands().size(), 30))
                .transcriptInPieces(false)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        InputMode way = tried.aim() == TestCase.Aim.INPUT ? InputMode.PLAIN : typing;
        TestCase sent = tried.with(tried.lines().stream().map(way::lineOf).toList());
        String input = way.inputOf(sent.lines());
        return new CaseResult(
                sent,
                program.run(
                        tried.seed(),
                        coursework.arguments(ours.setup()),
                        input,
                        2 * longestStep * tried.lines().size() + SPARE_CHARACTERS));
    }

    /**
     * Runs cases, a few at a time.
     *
     * @param start of the check, by {@link System#nanoTime}
     * @param progress is told how many are done
     */
    List<CaseResult> runAll(List<TestCase> cases, int cores, long start, IntConsumer progress)
            throws IOException, InterruptedException {
        Semaphore free = new Semaphore(cores);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<CaseResult>> running = new ArrayList<>();
            for (TestCase each : cases) {
                if (free.tryAcquire(start + ONE_BY_ONE.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    progress.accept(running.size());
                }
                running.add(threads.submit(() -> {
                    try {
                        return run(each);
                    } finally {
                        free.release();
                    }
                }));
            }
            List<CaseResult> trials = new ArrayList<>();
            for (Future<CaseResult> trial : running) {
                trials.add(trial.get());
            }
            return trials;
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }
}
