package dev.labarcade.checker.grade;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckTask;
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
public record MarkingScheme(CheckTask task, Weights weights, Optional<BigDecimal> outOf) {
    /** A rule or a coding standard, together with its weight in the mark. */
    public record Criterion(String id, String title, BigDecimal weight) {
        public boolean counts() {
            return weight.signum() > 0;
        }
    }

    /**
     * The total that one student has earned, and the range in which their mark must lie.
     *
     * @param earned the sum of the weights that were earned, before it is scaled to the full mark
     * @param unknown the ids of the criteria that have a weight and are still undecided
     * @param lowest the mark if every undecided criterion earns nothing
     * @param highest the mark if every undecided criterion is met
     */
    public record Score(BigDecimal earned, List<String> unknown, BigDecimal lowest, BigDecimal highest) {
        /** Returns the mark, or an empty result while any criterion with a weight is undecided. */
        public Optional<BigDecimal> mark() {
            return unknown.isEmpty() ? Optional.of(lowest) : Optional.empty();
        }
    }

    public MarkingScheme {
        if (criteriaOf(task, weights).stream().noneMatch(Criterion::counts)) {
            throw new CannotCheckException("Those weights are all 0, and leave nothing to mark.");
        }
    }

    /**
     * Parses weights such as {@code text=0,distance=3} for a task. A weight for a rule or standard of any other game
     * is accepted, and has no effect.
     */
    public static Weights parseWeights(String text, CheckTask task, Courseworks courseworks) {
        return Weights.parse(text, task.ids(), Judge.idsInAnyOf(courseworks.all()));
    }

    /** Returns the task's rules, followed by its coding standards, each with its weight. */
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

    /**
     * Returns the weighted total of a student's credits.
     *
     * @param creditFor maps a criterion's id to a credit from 0 to 1, or to an empty result if the credit is undecided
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
     * Returns a warning that lists the weights whose ids are not in this task, or an empty result if there are none.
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
