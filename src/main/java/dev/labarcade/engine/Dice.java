package dev.labarcade.engine;

/**
 * The games' random number generator. It is the same as C++'s {@code std::minstd_rand}, so that a student's program
 * plays exactly the same game from the same seed.
 */
public record Dice(int state) {

    public static final int MIN_SEED = 1;
    public static final int MAX_SEED = 2_147_483_646;

    public static final long MULTIPLIER = 48_271;
    public static final long MODULUS = 2_147_483_647;

    /** Returns the generator advanced by one step. The new {@code state} is the next random number. */
    public Dice roll() {
        return new Dice((int) (state * MULTIPLIER % MODULUS));
    }
}
