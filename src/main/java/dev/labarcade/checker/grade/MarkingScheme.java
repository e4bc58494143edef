package dev.labarcade.checker.grade;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Weights;
import dev.labarcade.coursework.checks.Rule;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * How a marking turns rules and standards into a mark.
 *
 * @param outOf the full mark; without it, the sum of the weights
 */
public record MarkingScheme(CheckTask task, Weights weights, Optional<BigDecimal> outOf) {
    /** A rule or a standard, and what it counts for. */
    public record Criterion(String id, String title, BigDecimal weight) {
        public boolean counts() {
            return weight.signum() > 0;
        }
    }

    /**
     * What a student's rules and standards add up to.
     *
     * @param earned the sum of the weights that were earned, before it is scaled to the full mark
     * @param unknown the ids of the criteria that count and are not decided
     * @param lowest the mark if all of those earn nothing
     * @param highest the mark if all of those are met
     */
    public record Score(BigDecimal earned, List<String> unknown, BigDecimal lowest, BigDecimal highest) {
        public Optional<BigDecimal> mark() {
            return unknown.isEmpty() ? Optional.of(lowest) : Optional.empty();
        }
    }

    public MarkingScheme {
        if (criteriaOf(task, weights).stream().noneMatch(Criterion::counts)) {
            throw new CannotCheckException("Those weights are all 0, and leave nothing to mark.");
        }
    }

    /** Returns the rules, followed by the standards. */
    public List<Criterion> criteria() {
        return criteriaOf(task, weights);
    }

    private static List<Criterion> criteriaOf(CheckTask task, Weights weights) {
        List<Criterion> criteria = new ArrayList<>();
        for (Rule rule : task.rules()) {
            criteria.add(new Criterion(rule.id(), rule.title(), weights.of(rule)));
        }
        for (CodingStandard standard : task.standards()) {
            criteria.add(new Criterion(standard.id(), standard.title(), weights.of(standard)));
        }
        return criteria;
    }

    public BigDecimal totalWeight() {
        return criteria().stream().map(Criterion::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public BigDecimal fullMark() {
        return outOf.orElseGet(this::totalWeight);
    }

    /** Adds up the credit for each criterion, which is from 0 to 1, or empty if it is unknown. */
    public Score scoreOf(Function<String, Optional<BigDecimal>> creditFor) {
        BigDecimal earned = BigDecimal.ZERO;
        BigDecimal undecided = BigDecimal.ZERO;
        List<String> unknown = new ArrayList<>();
        for (Criterion criterion : criteria()) {
            Optional<BigDecimal> credit = creditFor.apply(criterion.id());
            if (credit.isPresent()) {
                earned = earned.add(credit.get().multiply(criterion.weight()));
            } else if (criterion.counts()) {
                undecided = undecided.add(criterion.weight());
                unknown.add(criterion.id());
            }
        }
        return new Score(earned, unknown, scaled(earned), scaled(earned.add(undecided)));
    }

    private BigDecimal scaled(BigDecimal weight) {
        return weight.multiply(fullMark()).divide(totalWeight(), 2, RoundingMode.HALF_UP);
    }

    /** Returns a note on the weights that were given for nothing in this task, if there are any. */
    public Optional<String> noteOnUnusedWeights() {
        Set<String> unused = new TreeSet<>(weights.given().keySet());
        criteria().forEach(criterion -> unused.remove(criterion.id()));
        if (unused.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("These weights have no effect, because this task has no such rule or standard: "
                + String.join(", ", unused) + ".");
    }
}
