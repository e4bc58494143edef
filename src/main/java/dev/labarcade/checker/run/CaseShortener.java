package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Searches for a shorter input that still produces a finding, by leaving out ever smaller runs of commands. */
final class CaseShortener {

    /** Runs a test case, and returns the findings for the rule whose input is being shortened. */
    @FunctionalInterface
    interface Attempt {
        List<Finding> findingsOf(TestCase shorter) throws IOException, InterruptedException;
    }

    private static final int MAX_ATTEMPTS = 30;

    private CaseShortener() {}

    static Finding shorten(Finding finding, Attempt attempt) throws IOException, InterruptedException {
        Finding best = finding;
        Set<List<String>> attempted = new HashSet<>();
        for (int size = Math.max(1, finding.place().input().size() / 2); size > 0; size = nextSize(size)) {
            int from = 0;
            while (from < best.place().input().size() && attempted.size() < MAX_ATTEMPTS) {
                List<String> fewer = new ArrayList<>(best.place().input());
                fewer.subList(from, Math.min(fewer.size(), from + size)).clear();
                Optional<Finding> shorter = attempted.add(fewer) ? tryInput(fewer, best, attempt) : Optional.empty();
                if (shorter.isPresent()) {
                    best = shorter.get();
                } else {
                    from += stride(size);
                }
            }
        }
        return best;
    }

    /** Runs the input, and returns a finding of the same kind as {@code best} if that finding needs fewer commands. */
    private static Optional<Finding> tryInput(List<String> input, Finding best, Attempt attempt)
            throws IOException, InterruptedException {
        Setup setup = best.setup();
        TestCase testCase =
                new TestCase(TestCase.Aim.RULES, setup.seed(), setup.options().values(), input);
        for (Finding found : attempt.findingsOf(testCase)) {
            if (found.kind() == best.kind()
                    && found.place().input().size() < best.place().input().size()) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns how many commands to leave out in the next pass. The number halves down to 2, and then becomes 1 and 0.
     */
    private static int nextSize(int size) {
        return size > 2 ? Math.max(2, size / 2) : size - 1;
    }

    /**
     * Returns how far to advance after leaving out {@code size} commands has failed. Pairs are tried at every position,
     * because two commands that cancel each other out may start anywhere.
     */
    private static int stride(int size) {
        return size == 2 ? 1 : size;
    }
}
