package dev.labarcade.engine;

/**
 * One use of the dice, kept for the step view.
 *
 * @param purpose what the number is for
 * @param before the state of the dice before the draw
 * @param after their state after it
 * @param range how many results were possible
 * @param secret whether the result would give the game away
 */
public record Draw(String purpose, int before, int after, int range, boolean secret) {

    public int result() {
        return after % range;
    }
}
