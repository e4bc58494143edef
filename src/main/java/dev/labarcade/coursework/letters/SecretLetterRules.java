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
 * Checks that the program sticks to one secret letter in each round. The seed decides the letter. The round may open
 * with a clue such as "abcDef...", which reveals the letter as a capital. The reply to a wrong guess says whether the
 * letter comes earlier or later in the alphabet. All of these must agree with the guess that wins.
 */
record SecretLetterRules(List<ObservedRound> rounds, Evidence evidence) {
    void check() {
        List<ObservedRound> wonAgainstTheClue =
                rounds.stream().filter(ObservedRound::isWonAgainstTheClue).toList();
        // Each round opens with a clue such as "abcDef...", which claims that the secret letter is D. The clue is false
        // if the player guessed D without winning, and then won with another letter.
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
                // The winning letter was not the one that the seed predicts. Either the program picked the wrong secret
                // letter, or it accepted a wrong guess. The round's opening clue would show which letter the program
                // picked, but the checker did not recognise that line.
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
