package dev.labarcade.checker.grade;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Judge;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Calculates a student's mark from the credit that they earned for each rule and coding standard.
 *
 * @param outOf the full mark, or empty to use the sum of the weights
 */
public record MarkingScheme(CheckSpec spec, Weights weights, Optional<BigDecimal> outOf) {
    /** A rule or a coding standard, together with its weight in the mark. */
    public record Criterion(String id, String title, BigDecimal weight) {
        public boolean counts() {
            return weight.signum() > 0;
        }
    }

    /**
     * The total that one student has earned so far, and the lowest and highest mark that they can still get. The two
     * marks differ while a rule or coding standard is undecided: neither the checker nor the teacher has judged it.
     *
     * @param earned the weighted total, before it is scaled to the full mark
     * @param unknown the ids of the undecided rules and standards whose weight is above 0
     * @param lowest the mark if everything that is undecided earns nothing
     * @param highest the mark if everything that is undecided earns full credit
     */
    public record Score(BigDecimal earned, List<String> unknown, BigDecimal lowest, BigDecimal highest) {
        /** Returns the mark, or an empty result if the teacher must still decide a rule or standard that affects it. */
        public Optional<BigDecimal> mark() {
            return unknown.isEmpty() ? Optional.of(lowest) : Optional.empty();
        }
    }

    public MarkingScheme {
        if (criteriaOf(spec, weights).stream().noneMatch(Criterion::counts)) {
            throw new CannotCheckException("Those weights are all 0, and leave nothing to mark.");
        }
    }

    /**
     * Parses a list of weights such as {@code text=0,distance=3}, in which each name is the id of a rule or coding
     * standard. An id that belongs only to another game is accepted, but has no effect.
     */
    public static Weights parseWeights(String text, CheckSpec spec, Courseworks courseworks) {
        return Weights.parse(text, spec.ids(), Judge.idsInAnyOf(courseworks.all()));
    }

    /** Returns the task's rules, followed by its coding standards, each with its weight. */
    public List<Criterion> criteria() {
        return criteriaOf(spec, weights);
    }

    private static List<Criterion> criteriaOf(CheckSpec spec, Weights weights) {
        List<Criterion> criteria = new ArrayList<>();
        for (Rule rule : spec.rules()) {
            criteria.add(new Criterion(rule.id(), rule.title(), weights.of(rule)));
        }
        for (CodingStandard standard : spec.standards()) {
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

    /**
     * Returns a student's score, by multiplying the credit for each rule and coding standard by its weight.
     *
     * @param creditFor takes the id of a rule or standard, and returns the student's credit from 0 to 1. It returns an
     *     empty result if the teacher must still decide the credit.
     */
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

    /**
     * Returns a warning if the teacher gave weights to rules or standards that are not being checked. Otherwise returns
     * an empty result.
     */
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
