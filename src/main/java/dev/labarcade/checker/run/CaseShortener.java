package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.judge.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks for fewer commands that still show a finding, by leaving out ever smaller parts of its input. */
final class CaseShortener {

    /** Runs a case, and returns what it shows about the finding's rule. */
    @FunctionalInterface
    interface Attempt {
        List<Finding> findingsOf(TestCase shorter) throws IOException, InterruptedException;
    }

    private static final int MAX_ATTEMPTS = 30;

    private CaseShortener() {}

    static Finding shorten(Finding finding, Attempt attempt) throws IOException, InterruptedException {
        Finding best = finding;
        Set<List<String>> attempted = new HashSet<>();
        int size = Math.max(1, best.place().input().size() / 2);
        int from = 0;
        while (size > 0 && attempted.size() < MAX_ATTEMPTS) {
            List<String> fewer = new ArrayList<>(best.place().input());
            if (from >= fewer.size()) {
                size = size > 2 ? Math.max(2, size / 2) : size - 1;
                from = 0;
                continue;
            }
            fewer.subList(from, Math.min(fewer.size(), from + size)).clear();
            int length = best.place().input().size();
            TestCase shorterCase = new TestCase(
                    TestCase.Aim.RULES,
                    best.setup().seed(),
                    best.setup().options().values(),
                    fewer);
            List<Finding> found = attempted.add(fewer) ? attempt.findingsOf(shorterCase) : List.of();
            Optional<Finding> shorter = found.stream()
                    .filter(other -> other.kind() == finding.kind()
                            && other.place().input().size() < length)
                    .findFirst();
            best = shorter.orElse(best);
            from += shorter.isPresent() ? 0 : stride(size);
        }
        return best;
    }

    /** Two commands that cancel each other out may start anywhere. */
    private static int stride(int size) {
        return size == 2 ? 1 : size;
    }
}
