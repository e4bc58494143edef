package dev.labarcade.coursework.letters;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Holds one round of Guess My Letter that a student's program played.
 *
 * @param opening the step that opened the round
 * @param drawn the secret letter that the seed gives for the round, as a capital, or empty if the seed is unknown
 */
record ObservedRound(ObservedStep opening, Optional<Character> drawn, List<Turn> turns) {
    /**
     * Holds one guess and the program's reply.
     *
     * @param number the turn's number by the checker's own count, starting at 1
     * @param shown the turn's number in the program's prompt, or {@code number} if the prompt shows no number
     */
    record Turn(ObservedStep step, int number, int shown) {
        boolean isLetter() {
            return step.command().length() == 1 && letter() >= 'A' && letter() <= 'Z';
        }

        boolean isDigit() {
            return step.command().matches("[0-9]");
        }

        char letter() {
            return step.command().charAt(0);
        }

        boolean isWin() {
            return step.has(LettersMessage.RIGHT, LettersMessage.RIGHT_AT_ONCE, LettersMessage.AGAIN_PROMPT);
        }

        /**
         * Returns whether the output clearly shows that the guess did not win: the program calls the letter wrong, or
         * prompts for the next turn.
         */
        boolean isPlainlyWrong() {
            int next = step.find(LettersMessage.GUESS_PROMPT)
                    .map(prompt -> prompt.number("number").orElse(shown + 1))
                    .orElse(0);
            return !isWin() && (step.has(LettersMessage.WRONG) || next == shown + 1);
        }

        boolean mayBeInsulted() {
            return Math.max(number, shown) >= Letters.PATIENCE;
        }
    }

    /** Returns the round number that the program printed, if any. */
    Optional<Integer> shownNumber() {
        return opening.number(LettersMessage.ROUND, "number");
    }

    Optional<Turn> win() {
        return turns.stream().filter(Turn::isWin).findFirst();
    }

    /** Returns the letter that won the round, or an empty result if no letter did. */
    Optional<Character> winner() {
        return win().filter(Turn::isLetter).map(Turn::letter);
    }

    /**
     * Returns the letter that the round's clue reveals. The clue is an alphabet in which only the secret letter is a
     * capital, as in "abcDef...". Returns an empty result unless the printed alphabet has exactly one capital.
     */
    Optional<Character> clue() {
        String alphabet = opening.find(LettersMessage.ROUND)
                .map(item -> item.value("alphabet"))
                .orElse("");
        int[] capitals = alphabet.chars()
                .filter(letter -> letter >= 'A' && letter <= 'Z')
                .toArray();
        return capitals.length == 1 ? Optional.of((char) capitals[0]) : Optional.empty();
    }

    boolean isWonAgainstTheClue() {
        return winner().isPresent() && clue().isPresent() && !winner().equals(clue());
    }

    boolean hasRejectedEveryLetter() {
        return IntStream.rangeClosed('A', 'Z')
                .allMatch(letter -> wrongGuessOf((char) letter).isPresent());
    }

    /** Returns the first turn in which the given letter was guessed and did not win. */
    Optional<Turn> wrongGuessOf(char letter) {
        return turns.stream()
                .filter(turn -> turn.isLetter() && turn.letter() == letter && turn.isPlainlyWrong())
                .findFirst();
    }
}
