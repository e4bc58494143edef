package dev.labarcade.engine;

/**
 * A record of one random number that a game drew, which the replay shows to students.
 *
 * @param purpose what the game uses the number for
 * @param before the state of the dice before the draw
 * @param after the state of the dice after the draw
 * @param range how many results were possible
 * @param result the number drawn, from 0 to {@code range - 1}
 * @param plus the amount that the game adds to the result
 * @param secret whether showing the result would reveal the game's answer
 */
public record DiceDraw(String purpose, int before, int after, int range, int result, int plus, boolean secret) {

    /** Returns the number that the game uses, which is the result plus the amount added to it. */
    public int value() {
        return result + plus;
    }
}
