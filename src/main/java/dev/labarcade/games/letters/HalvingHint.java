package dev.labarcade.games.letters;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import java.util.Optional;

/** A hint that recommends the middle letter of the range that is still possible, as in a binary search. */
record HalvingHint(char first, char last) implements Hint {

    @Override
    public Optional<Command> command() {
        return Optional.of(new Command(String.valueOf(middle())));
    }

    private char middle() {
        return (char) ((first + last) / 2);
    }

    @Override
    public String text() {
        if (first == last) {
            return "The answers so far leave just one letter. Guess " + first + ".";
        }
        char middle = middle();
        return "The letter is one of the " + (last - first + 1) + " from " + first + " to " + last
                + ". Halve them: whatever the answer, the middle one leaves at most " + (last - middle) + ". Guess "
                + middle + ".";
    }
}
