package dev.labarcade.engine;

/**
 * One random number that a game drew. The replay page shows students how the number was computed.
 *
 * @param purpose what the game uses the number for
 * @param before the state of the random number generator before the draw
 * @param after the state of the random number generator after the draw
 * @param range how many results were possible
 * @param result the number drawn, from 0 to {@code range - 1}
 * @param plus the amount that the game adds to the result, such as 1 to count from 1
 * @param secret whether showing the result would reveal the game's answer
 */
public record DiceDraw(String purpose, int before, int after, int range, int result, int plus, boolean secret) {

    /** Returns the number that the game uses: {@code result + plus}. */
    public int value() {
        return result + plus;
    }
}
