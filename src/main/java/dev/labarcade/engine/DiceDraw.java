package dev.labarcade.engine;

/**
 * One use of the dice, kept for the step view.
 *
 * @param purpose what the number is for
 * @param before the state of the dice before the draw
 * @param after their state after it
 * @param range how many results were possible
 * @param result from 0 to one less than the range
 * @param plus what the rule adds to the result
 * @param secret whether the result would give the game away
 */
public record DiceDraw(String purpose, int before, int after, int range, int result, int plus, boolean secret) {

    /** The number that the rule uses. */
    public int value() {
        return result + plus;
    }
}
