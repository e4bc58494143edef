package dev.labarcade.coursework.letters;

import static dev.labarcade.coursework.letters.LettersRules.RIGHT;
import static dev.labarcade.coursework.letters.LettersRules.ROUND;
import static dev.labarcade.coursework.letters.LettersRules.WRONG;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.letters.AlphabetSide;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;

/**
 * Checks that the seed, the "before" and "after" replies, the winning guess and the clue all indicate the same secret
 * letter. The clue is a printed alphabet in which only the secret letter is a capital, as in "abcDef...".
 */
record SecretLetterRules(List<ObservedRound> rounds, Evidence evidence) {
    void check() {
        List<ObservedRound> wonAgainstTheClue =
                rounds.stream().filter(ObservedRound::isWonAgainstTheClue).toList();
        // The clue shows the secret letter as a capital, as in "abcDef...". The clue is proved false if guessing that
        // capital did not win, and a different letter then won the round.
        boolean clueIsFalse = wonAgainstTheClue.stream()
                .anyMatch(round -> round.clue().flatMap(round::wrongGuessOf).isPresent());
        boolean winsAsDrawn = rounds.stream()
                .allMatch(round -> round.winner().isEmpty() || round.winner().equals(round.drawn()));
        for (ObservedRound round : rounds) {
            boolean trustsTheClue = !clueIsFalse && (round.winner().isPresent() || wonAgainstTheClue.isEmpty());
            Optional<Character> secret = trustsTheClue ? round.clue().or(round::winner) : round.winner();
            checkAlphabet(round, secret);
            boolean isClueUnrecognised =
                    evidence.of(round.opening()).lacks(LettersMessage.ROUND) && evidence.isUnknown(ROUND);
            if (isClueUnrecognised && !winsAsDrawn) {
                // Here, some round was won by a letter that the seed does not predict. Either the program draws the
                // wrong secret letter, or it accepts a wrong guess. The clue at the start of a round would show which
                // mistake it is, but the checker did not recognise this round's opening line. So leave these rules
                // undecided.
                evidence.markUnknown(List.of(WRONG, RIGHT, Rule.DICE));
            } else if (secret.isPresent()) {
                checkBeforeOrAfter(round, secret.get());
                checkOnlySecretWins(round, secret.get());
                checkSecretIsDrawn(round, secret.get());
            } else if (round.hasRejectedEveryLetter()) {
                ObservedStep last = round.turns().get(round.turns().size() - 1).step();
                evidence.at(last).forbidReply(RIGHT, true, "all 26 letters have been guessed, and none has won.");
            }
        }
    }

    private void checkAlphabet(ObservedRound round, Optional<Character> secret) {
        ObservedStep step = round.opening();
        String alphabet = Letters.ALPHABET;
        if (step.given().setup().options().get(Letters.CLUE).equals("on")) {
            char capital = secret.or(round::clue).or(round::drawn).orElse('A');
            alphabet = alphabet.replace(Character.toLowerCase(capital), capital);
        }
        evidence.at(step).expectValue(ROUND, LettersMessage.ROUND, "alphabet", alphabet);
    }

    private void checkBeforeOrAfter(ObservedRound round, char secret) {
        for (ObservedRound.Turn turn : round.turns()) {
            if (turn.isLetter() && turn.letter() != secret && !turn.isWin()) {
                AlphabetSide side = secret < turn.letter() ? AlphabetSide.BEFORE : AlphabetSide.AFTER;
                evidence.at(turn.step()).expectValue(WRONG, LettersMessage.WRONG, "side", side);
            }
        }
    }

    private void checkOnlySecretWins(ObservedRound round, char secret) {
        for (ObservedRound.Turn turn : round.turns()) {
            boolean isSecret = turn.isLetter() && turn.letter() == secret;
            if (isSecret) {
                evidence.at(turn.step())
                        .forbidReply(RIGHT, turn.isPlainlyWrong(), "that letter is the secret, but does not win.");
            } else if (turn.isLetter() && turn.isWin()) {
                evidence.fail(RIGHT, turn.step(), "that letter wins, although the clue shows %s.", secret);
            }
        }
    }

    private void checkSecretIsDrawn(ObservedRound round, char secret) {
        boolean isShown = round.clue().equals(Optional.of(secret));
        ObservedStep step =
                isShown ? round.opening() : round.win().orElseThrow().step();
        if (round.drawn().isPresent()) {
            char drawn = round.drawn().get();
            evidence.at(step).expect(Rule.DICE, drawn == secret, "the secret is %s. The seed gives %s.", secret, drawn);
        }
    }
}
