package dev.labarcade.coursework.letters;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One round that a program has played.
 *
 * @param opening the step that opened the round
 * @param drawn the capital that the seed gives for the round, if there is a seed
 */
record ObservedRound(ObservedStep opening, Optional<Character> drawn, List<Turn> turns) {
    /**
     * One guess.
     *
     * @param number the turn's number as we count, from 1
     * @param shown the number in its prompt, or else ours
     */
    record Turn(ObservedStep step, int number, int shown) {
        boolean isLetter() {
            return step.command().length() == 1 && letter() >= 'A' && letter() <= 'Z';
        }

        char letter() {
            return step.command().charAt(0);
        }

        boolean isWin() {
            return step.has(LettersMessage.RIGHT, LettersMessage.RIGHT_AT_ONCE, LettersMessage.AGAIN_PROMPT);
        }

        /** Whether the next prompt shows that this guess has neither won nor ended the round. */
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

    /** Returns the number that the program gave the round. */
    Optional<Integer> shownNumber() {
        return opening.find(LettersMessage.ROUND).flatMap(item -> item.number("number"));
    }

    Optional<Turn> win() {
        return turns.stream().filter(Turn::isWin).findFirst();
    }

    /** Returns the letter that won. */
    Optional<Character> winner() {
        return win().filter(Turn::isLetter).map(Turn::letter);
    }

    /** Returns the capital in the round's alphabet, if that has just one. */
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

    boolean hasRefusedEveryLetter() {
        return IntStream.rangeClosed('A', 'Z')
                .allMatch(letter -> refusalOf((char) letter).isPresent());
    }

    /** Returns the turn in which this letter was guessed and did not win. */
    Optional<Turn> refusalOf(char letter) {
        return turns.stream()
                .filter(turn -> turn.isLetter() && turn.letter() == letter && turn.isPlainlyWrong())
                .findFirst();
    }
}
