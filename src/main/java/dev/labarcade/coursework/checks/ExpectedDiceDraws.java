package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Dice;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Produces the random numbers that a correct program gets from a seed. All the numbers are in one fixed range. */
public final class ExpectedDiceDraws {
    private final int range;
    private Dice dice;

    public ExpectedDiceDraws(int seed, int range) {
        this.dice = new Dice(seed);
        this.range = range;
    }

    /** Returns the next number, from 0 to {@code range - 1}. */
    public int next() {
        dice = dice.roll();
        return dice.state() % range;
    }

    /** Draws until {@code count} different numbers have come up, and returns those numbers in the order drawn. */
    public List<Integer> nextDistinct(int count) {
        Set<Integer> numbers = new LinkedHashSet<>();
        while (numbers.size() < count) {
            numbers.add(next());
        }
        return List.copyOf(numbers);
    }

    /** Returns whether any number comes up twice in the first {@code count} draws from a seed. */
    public static boolean repeatsWithin(int count, int seed, int range) {
        ExpectedDiceDraws draws = new ExpectedDiceDraws(seed, range);
        Set<Integer> numbers = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            numbers.add(draws.next());
        }
        return numbers.size() < count;
    }
}
