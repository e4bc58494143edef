package dev.labarcade.check.grade;

import dev.labarcade.check.judge.Report;
import dev.labarcade.check.process.CannotCheck;
import dev.labarcade.check.run.Task;
import dev.labarcade.check.standards.Standing;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.Weights;
import dev.labarcade.coursework.checks.Rule;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/**
 * How a marking turns rules and standards into a mark.
 *
 * @param outOf what a full mark is; without it, the sum of the weights
 */
public record Scheme(Task task, Weights weights, Optional<BigDecimal> outOf) {
    public Scheme {
        if (weights.sumOf(task.rules(), task.standards()).signum() == 0) {
            throw new CannotCheck("Those weights are all 0, and leave nothing to mark.");
        }
    }

    public BigDecimal fullMark() {
        return outOf.orElseGet(this::total);
    }

    /** To two decimals; nothing where a person must give it. */
    public Optional<BigDecimal> markOf(Mark mark) {
        BigDecimal earned = weights.sumOf(mark.rules(Report.Status.PASS), mark.standards(Standing.Status.MET));
        if (!mark.isJudged() || !unknownRules(mark).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(earned.multiply(fullMark())
                .divide(total(), 2, RoundingMode.HALF_UP)
                .stripTrailingZeros());
    }

    /** Returns the unknown rules that count for something. A mark without them would be a guess. */
    public List<Rule> unknownRules(Mark mark) {
        return mark.rules(Report.Status.UNKNOWN).stream()
                .filter(rule -> weights.of(rule).signum() > 0)
                .toList();
    }

    /** The standards that count, and of which the checker could not tell. They earn nothing until a person looks. */
    public List<Standard> open(Mark mark) {
        return mark.standards(Standing.Status.UNKNOWN).stream()
                .filter(standard -> weights.of(standard).signum() > 0)
                .toList();
    }

    private BigDecimal total() {
        return weights.sumOf(task.rules(), task.standards());
    }
}
