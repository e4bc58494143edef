package dev.labarcade.games.letters;

import dev.labarcade.engine.text.Text;

/**
 * The state of the letter game.
 *
 * @param clue whether each round opens with the secret as a capital
 */
record Match(boolean clue, Round round, Mood mood, boolean over) {

    Match with(Round next, Mood feeling) {
        return new Match(clue, next, feeling, over);
    }

    Match ended() {
        return new Match(clue, round, Mood.ASLEEP, true);
    }

    String roundsPlayed() {
        return Text.count(round.number(), "round", "rounds");
    }
}
