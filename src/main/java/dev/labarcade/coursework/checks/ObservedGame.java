package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Optional;

/**
 * Holds the output of one run of a student's program, divided into steps.
 *
 * @param testCase the test case that the program was given
 * @param steps the opening text, followed by the reply to each command. A run that was cut short may have no steps.
 * @param afterInput everything that the program printed after its last prompt, if the input ran out at that prompt
 * @param isCutShort whether the checker stopped the program because of a time limit or an output limit
 */
public record ObservedGame(
        TestCase testCase, List<ObservedStep> steps, Optional<ObservedStep> afterInput, boolean isCutShort) {
    public ObservedStep opening() {
        return steps.get(0);
    }

    /** Returns the last part of the output, which shows how the program ended. */
    public ObservedStep lastOutput() {
        return afterInput.orElseGet(() -> steps.get(steps.size() - 1));
    }

    public List<ObservedStep> replies() {
        return steps.subList(1, steps.size());
    }

    public Setup setup() {
        return opening().given().setup();
    }

    /**
     * Returns whether the random seed of this run is known. The seed can be missing from output that a student pasted.
     */
    public boolean hasSeed() {
        return opening().given().hasSeed();
    }

    /** Returns the sequence of random numbers, each from 0 to {@code range - 1}, that the game's seed produces. */
    public ExpectedDiceDraws draws(int range) {
        return new ExpectedDiceDraws(setup().seed(), range);
    }
}
