package dev.labarcade.games.letters;

import dev.labarcade.engine.text.TextUtils;
import java.util.HashSet;
import java.util.Set;

/**
 * One round of guessing a secret letter. All the letters in this record are capitals.
 *
 * @param turns how many turns have been used
 * @param tried the letters guessed so far
 */
record Round(int number, char secret, int turns, Set<Character> tried) {

    static Round opening(int number, char secret) {
        return new Round(number, secret, 0, Set.of());
    }

    /** Uses up a turn without making a guess. This happens when the player types something other than a letter. */
    Round wasteTurn() {
        return new Round(number, secret, turns + 1, tried);
    }

    Round guess(char letter) {
        Set<Character> more = new HashSet<>(tried);
        more.add(letter);
        return new Round(number, secret, turns + 1, Set.copyOf(more));
    }

    boolean hasTried(char letter) {
        return tried.contains(letter);
    }

    boolean isWon() {
        return hasTried(secret);
    }

    /** Returns the first letter, in alphabetical order, that could still be the secret after the guesses so far. */
    char first() {
        char first = secret;
        while (!isWon() && first > 'A' && !hasTried((char) (first - 1))) {
            first--;
        }
        return first;
    }

    /** Returns the last letter, in alphabetical order, that could still be the secret after the guesses so far. */
    char last() {
        char last = secret;
        while (!isWon() && last < 'Z' && !hasTried((char) (last + 1))) {
            last++;
        }
        return last;
    }

    int lettersLeft() {
        return last() - first() + 1;
    }

    String turnsTaken() {
        return TextUtils.count(turns, "turn", "turns");
    }
}
