package dev.labarcade.games.letters;

import dev.labarcade.engine.text.Text;
import java.util.Optional;

/**
 * The state of the letter game.
 *
 * @param clue whether each round opens with the secret as a capital
 * @param score the turns that the first round took, once it is won. Only that round's letter is the same challenge for all.
 */
record Match(boolean clue, Round round, Mood mood, Optional<Integer> score, boolean over) {

    Match with(Round next, Mood feeling) {
        return new Match(clue, next, feeling, next.isWon() ? score.or(() -> Optional.of(next.turns())) : score, over);
    }

    Match ended() {
        return new Match(clue, round, Mood.ASLEEP, score, true);
    }

    String roundsPlayed() {
        return Text.count(round.number(), "round", "rounds");
    }
}
