package dev.labarcade.games.letters;

import dev.labarcade.engine.Text;

/**
 * One round of guessing. Letters are capitals.
 *
 * @param turns how many turns have been used
 * @param tried a bit for each letter guessed, from A as bit 0
 * @param first the first letter that the answers so far leave possible
 * @param last the last such letter
 */
record Round(int number, char secret, int turns, int tried, char first, char last) {

    static Round opening(int number, char secret) {
        return new Round(number, secret, 0, 0, 'A', 'Z');
    }

    /** A turn that tells the player nothing. */
    Round wasteTurn() {
        return new Round(number, secret, turns + 1, tried, first, last);
    }

    Round guess(char letter) {
        int from = letter <= secret ? Math.max(first, letter == secret ? letter : letter + 1) : first;
        int to = letter >= secret ? Math.min(last, letter == secret ? letter : letter - 1) : last;
        return new Round(number, secret, turns + 1, tried | bit(letter), (char) from, (char) to);
    }

    boolean hasTried(char letter) {
        return (tried & bit(letter)) != 0;
    }

    boolean isWon() {
        return hasTried(secret);
    }

    int lettersLeft() {
        return last - first + 1;
    }

    String turnsTaken() {
        return Text.count(turns, "turn", "turns");
    }

    private static int bit(char letter) {
        return 1 << (letter - 'A');
    }
}
