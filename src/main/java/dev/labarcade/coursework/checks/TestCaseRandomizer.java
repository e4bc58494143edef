package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Dice;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the seeds and commands of generated test cases. Two randomizers that are created with the same number make the
 * same choices.
 */
public final class TestCaseRandomizer {

    /**
     * How many random numbers are discarded at the start. With a small seed, the generator's first numbers are just
     * multiples of the seed, so they are not random enough.
     */
    private static final int WARM_UP = 3;

    private Dice dice;

    public TestCaseRandomizer(int number) {
        dice = new Dice(number);
        for (int i = 0; i < WARM_UP; i++) {
            seed();
        }
    }

    public int seed() {
        dice = dice.roll();
        // The result becomes the seed of a game, and games also get their random numbers from Dice. If we returned
        // dice.state() itself, each game would repeat the previous game's numbers, shifted by one: a, b, c and then b,
        // c, d. Squaring the value avoids that overlap.
        return Dice.MIN_SEED + (int) ((long) dice.state() * dice.state() % Dice.MAX_SEED);
    }

    /** Returns a seed below 1,000, which a student can easily type and follow by hand. */
    public int smallSeed() {
        return Dice.MIN_SEED + below(999);
    }

    public int below(int limit) {
        return seed() % limit;
    }

    /**
     * Returns a small seed that makes a game's first random number equal {@code result}. The game is assumed to draw a
     * number from 0 to {@code range - 1}.
     */
    public int seedThatDraws(int result, int range) {
        int seed = smallSeed();
        while (new ExpectedDiceDraws(seed, range).next() != result) {
            seed++;
        }
        return seed;
    }

    /** Returns {@code count} words joined by spaces, each picked at random from the space-separated {@code choices}. */
    public String words(int count, String choices) {
        List<String> words = List.of(choices.split(" "));
        return Stream.generate(() -> words.get(below(words.size())))
                .limit(count)
                .collect(Collectors.joining(" "));
    }
}
