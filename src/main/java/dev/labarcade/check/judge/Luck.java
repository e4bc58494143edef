package dev.labarcade.check.judge;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Draw;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which results the draws of a step may have had in a student's program. */
interface Luck {

    /** Those of the seed. */
    Luck OURS = play -> List.of(play.apply(null));

    /** Any at all. */
    Luck FREE = Luck::everyOutcome;

    /** One treasure in the largest field has 676 outcomes, and two have too many to try. */
    int MAX_OUTCOMES = 1_000;

    /**
     * The ways in which a step can go, or none if they are too many.
     *
     * @param play plays the step, given the result for each draw's range, or nothing for the seed's own
     */
    List<Step> outcomes(Function<@Nullable IntUnaryOperator, Step> play);

    /** Counts through the results as an odometer does, so that it needs to know nothing of the game. */
    private static List<Step> everyOutcome(Function<@Nullable IntUnaryOperator, Step> play) {
        Step ours = play.apply(null);
        if (ours.draws().isEmpty()) {
            return List.of(ours);
        }
        if (ours.draws().stream().mapToDouble(Draw::range).reduce(1, (one, other) -> one * other) > MAX_OUTCOMES
                || repeatsADraw(play)) {
            return List.of();
        }
        List<Step> outcomes = new ArrayList<>();
        List<Integer> results = List.of();
        do {
            Iterator<Integer> chosen = results.iterator();
            Step step = play.apply(range -> chosen.hasNext() ? chosen.next() : 0);
            outcomes.add(step);
            results = next(step.draws());
        } while (!results.isEmpty());
        return outcomes;
    }

    /** Whether the step draws again until it gets a new result, and so has no end of outcomes. */
    private static boolean repeatsADraw(Function<@Nullable IntUnaryOperator, Step> play) {
        int[] drawn = {0};
        return play.apply(range -> drawn[0]++ < MAX_OUTCOMES ? 0 : drawn[0] % range)
                        .draws()
                        .size()
                > MAX_OUTCOMES;
    }

    private static List<Integer> next(List<Draw> draws) {
        List<Integer> results = new ArrayList<>(draws.stream().map(Draw::result).toList());
        for (int last = results.size() - 1; last >= 0; last--) {
            if (results.get(last) + 1 < draws.get(last).range()) {
                results.set(last, results.get(last) + 1);
                return results;
            }
            results.remove(last);
        }
        return results;
    }

    /** Those of our formula in an {@code int}, where the product overflows. A negative result may do anything. */
    static Luck overflowing(int seed, boolean unsigned) {
        Map<Integer, Integer> inPlaceOfOurs = new HashMap<>();
        Dice ours = new Dice(seed);
        int state = seed;
        for (int draw = 0; draw < MAX_OUTCOMES; draw++) {
            int product = state * (int) Dice.MULTIPLIER;
            state = unsigned ? Integer.remainderUnsigned(product, (int) Dice.MODULUS) : product % (int) Dice.MODULUS;
            ours = ours.roll();
            inPlaceOfOurs.put(ours.state(), state);
        }
        Predicate<Draw> fits = draw -> {
            int result = inPlaceOfOurs.getOrDefault(draw.after(), -1) % draw.range();
            return result < 0 || result == draw.result();
        };
        return play -> everyOutcome(play).stream()
                .filter(step -> step.draws().stream().allMatch(fits))
                .toList();
    }
}
