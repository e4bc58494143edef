package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Reading;
import java.util.List;

/**
 * The way through a game that is closest to a program's output.
 *
 * @param distance 0 if the two agree in all but their text
 * @param gaveUp whether the draws had too many outcomes to try, so that ours were used
 */
record Alignment(Reading output, List<Comparison> steps, int distance, boolean gaveUp) {

    /** How many steps come before the first that differs. */
    int stepsInAgreement() {
        return distance == 0
                ? Integer.MAX_VALUE
                : (int) steps.stream()
                        .takeWhile(step -> step.differences().isEmpty())
                        .count();
    }

    int distanceAfter(int step) {
        return steps.stream().skip(step + 1L).mapToInt(Comparison::distance).sum();
    }
}
