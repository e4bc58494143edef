package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One game as a program played it.
 *
 * @param steps the opening, and then the reply to each command. A game that was cut short may have none.
 * @param afterInput all that followed the last prompt, if the input ran out there
 * @param isCutShort whether the checker stopped the program for lack of time or of room for its output
 */
public record ObservedGame(
        TestCase tried, List<ObservedStep> steps, Optional<ObservedStep> afterInput, boolean isCutShort) {
    public ObservedStep opening() {
        return steps.get(0);
    }

    /** Returns the last thing that the program printed, which shows how it ended. */
    public ObservedStep lastOutput() {
        return afterInput.orElseGet(() -> steps.get(steps.size() - 1));
    }

    public List<ObservedStep> replies() {
        return steps.subList(1, steps.size());
    }

    public Setup setup() {
        return opening().given().setup();
    }

    /** False for a paste that names no seed. Its dice are then not judged. */
    public boolean hasSeed() {
        return opening().given().hasSeed();
    }

    /** What the seed's dice give, draw after draw, if each has this range. */
    public Iterator<Integer> draws(int range) {
        return Stream.iterate(new Dice(setup().seed()).roll(), Dice::roll)
                .map(dice -> dice.state() % range)
                .iterator();
    }
}
