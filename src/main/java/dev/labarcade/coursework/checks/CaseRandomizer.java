package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Dice;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the seeds and commands of generated cases. The same number always gives the same set. */
public final class CaseRandomizer {

    /** The first states after a small seed are small multiples of it. */
    private static final int WARM_UP = 3;

    private Dice dice;

    public CaseRandomizer(int number) {
        dice = new Dice(number);
        for (int i = 0; i < WARM_UP; i++) {
            seed();
        }
    }

    public int seed() {
        dice = dice.roll();
        // Not the state itself, or each case's draws would be the next one's, moved along by one.
        return Dice.MIN_SEED + (int) ((long) dice.state() * dice.state() % Dice.MAX_SEED);
    }

    /** A seed that a student can type and follow by hand. */
    public int smallSeed() {
        return Dice.MIN_SEED + below(999);
    }

    public int below(int limit) {
        return seed() % limit;
    }

    /** Returns a small seed whose first draw in this range has this result. */
    public int seedThatDraws(int result, int range) {
        int seed = smallSeed();
        while (new Dice(seed).roll().state() % range != result) {
            seed++;
        }
        return seed;
    }

    /** This many words, each picked from those of a text. */
    public String words(int count, String choices) {
        List<String> words = List.of(choices.split(" "));
        return Stream.generate(() -> words.get(below(words.size())))
                .limit(count)
                .collect(Collectors.joining(" "));
    }
}
