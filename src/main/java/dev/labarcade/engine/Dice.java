package dev.labarcade.engine;

/** C++'s {@code std::minstd_rand}, so that a student's program can play the very same game. */
public record Dice(int state) {

    public static final int MIN_SEED = 1;
    public static final int MAX_SEED = 2_147_483_646;

    public static final long MULTIPLIER = 48_271;
    public static final long MODULUS = 2_147_483_647;

    /** The dice after one more draw. */
    public Dice roll() {
        return new Dice((int) (state * MULTIPLIER % MODULUS));
    }
}
