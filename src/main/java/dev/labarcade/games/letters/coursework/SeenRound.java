package dev.labarcade.games.letters.coursework;

import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;

/**
 * One round of a program's.
 *
 * @param number from 1, as we count them
 * @param opening the step that opened it
 * @param drawn the capital that the seed gives for it, if there is a seed
 */
record SeenRound(int number, SeenStep opening, Optional<Character> drawn, List<Turn> turns) {
    /**
     * One guess.
     *
     * @param number from 1, as we count them
     * @param shown the number in its prompt, or else ours
     */
    record Turn(SeenStep step, int number, int shown) {
        boolean isLetter() {
            return step.command().length() == 1 && letter() >= 'A' && letter() <= 'Z';
        }

        char letter() {
            return step.command().charAt(0);
        }
    }

    Optional<Turn> win() {
        return turns.stream().filter(turn -> LettersRules.isWin(turn.step)).findFirst();
    }

    /** The letter that won. */
    Optional<Character> accepted() {
        return win().filter(Turn::isLetter).map(Turn::letter);
    }

    String alphabet() {
        return opening.find(LettersMessage.ROUND)
                .map(item -> item.value("alphabet"))
                .orElse("");
    }

    /** The capital in the alphabet, if it has just one. */
    Optional<Character> clue() {
        return Optional.of(alphabet().replaceAll("[^A-Z]", ""))
                .filter(capitals -> capitals.length() == 1)
                .map(capital -> capital.charAt(0));
    }

    /** The guess of a letter that was told it is wrong. */
    Optional<Turn> refusalOf(char letter) {
        return turns.stream()
                .filter(turn -> turn.isLetter()
                        && turn.letter() == letter
                        && turn.step.has(LettersMessage.WRONG)
                        && !LettersRules.isWin(turn.step))
                .findFirst();
    }
}
