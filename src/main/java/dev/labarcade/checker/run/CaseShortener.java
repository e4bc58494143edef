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

/**
 * Searches for a shorter input that still shows the same mistake in a student's program. The search removes blocks of
 * consecutive commands, starting with large blocks and ending with single commands.
 */
final class CaseShortener {

    /**
     * Runs the program on a shortened test case, and returns the findings for the rule that the original case broke.
     */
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

    /**
     * Runs the program on the input, and returns a finding that is of the same kind as {@code best} but needs fewer
     * commands. Returns empty if the run produces no such finding.
     */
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
     * Returns how many consecutive commands to remove at a time in the next pass, or 0 to end the search. The size is
     * halved until it is small, and then counts down from 2. For example: 12, 6, 3, 2, 1, 0.
     */
    private static int nextSize(int size) {
        return size > 2 ? Math.max(2, size / 2) : size - 1;
    }

    /** Returns how many commands to advance after a failed attempt to remove a block of {@code size} commands. */
    private static int stride(int size) {
        // Two adjacent commands can cancel out, as "north" and "south" do. So when removing two commands at a time, try
        // every adjacent pair: first commands 1 and 2, then commands 2 and 3, and so on.
        return size == 2 ? 1 : size;
    }
}
