package dev.labarcade.games.letters;

import dev.labarcade.engine.text.TextUtils;
import java.util.Optional;

/**
 * The state of a game of Guess My Letter, which can have several rounds.
 *
 * @param clue whether each round opens with an alphabet in which the secret letter is a capital
 * @param score the number of turns that the first round took, or empty until that round is won. Later rounds do not
 *     count, because only the first round is the same for all players who use the same seed.
 */
record LettersState(boolean clue, Round round, OpponentMood mood, Optional<Integer> score, boolean over) {

    LettersState with(Round nextRound, OpponentMood nextMood) {
        boolean isFirstWin = nextRound.isWon() && score.isEmpty();
        return new LettersState(clue, nextRound, nextMood, isFirstWin ? Optional.of(nextRound.turns()) : score, over);
    }

    LettersState ended() {
        return new LettersState(clue, round, OpponentMood.ASLEEP, score, true);
    }

    String roundsPlayed() {
        return TextUtils.count(round.number(), "round", "rounds");
    }
}
