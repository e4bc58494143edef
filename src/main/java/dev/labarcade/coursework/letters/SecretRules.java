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

/** The rules about the secret letter: the clue shows it, the answers lead to it, it wins, and the seed has drawn it. */
record SecretRules(List<ObservedRound> rounds, Evidence evidence) {
    void check() {
        List<ObservedRound> wonAgainstTheClue =
                rounds.stream().filter(ObservedRound::isWonAgainstTheClue).toList();
        // A clue that does not win, in a round that another letter then wins, was not the secret.
        boolean clueIsFalse = wonAgainstTheClue.stream()
                .anyMatch(round -> round.clue().flatMap(round::refusalOf).isPresent());
        boolean winsAsDrawn = rounds.stream()
                .allMatch(round -> round.winner().isEmpty() || round.winner().equals(round.drawn()));
        for (ObservedRound round : rounds) {
            boolean trustsTheClue = !clueIsFalse && (round.winner().isPresent() || wonAgainstTheClue.isEmpty());
            Optional<Character> secret = trustsTheClue ? round.clue().or(round::winner) : round.winner();
            showsTheAlphabet(round, secret);
            if (evidence.of(round.opening()).lacks(LettersMessage.ROUND) && evidence.isInDoubt(ROUND) && !winsAsDrawn) {
                // Without the clue, a winner that was not drawn may be the fault of the dice or of the test for a win.
                evidence.doubt(List.of(WRONG, RIGHT, Rule.DICE));
            } else if (secret.isPresent()) {
                tellsTheSide(round, secret.get());
                acceptsOnly(round, secret.get());
                isDrawn(round, secret.get());
            } else if (round.hasRefusedEveryLetter()) {
                ObservedStep last = round.turns().get(round.turns().size() - 1).step();
                evidence.forbidReply(RIGHT, last, true, "all 26 letters have been guessed, and none has won.");
            }
        }
    }

    private void showsTheAlphabet(ObservedRound round, Optional<Character> secret) {
        ObservedStep step = round.opening();
        String alphabet = Letters.ALPHABET;
        if (step.given().setup().options().get(Letters.CLUE).equals("on")) {
            char capital = secret.or(round::clue).or(round::drawn).orElse('A');
            alphabet = alphabet.replace(Character.toLowerCase(capital), capital);
        }
        evidence.expectValue(ROUND, step, LettersMessage.ROUND, "alphabet", alphabet);
    }

    private void tellsTheSide(ObservedRound round, char secret) {
        for (ObservedRound.Turn turn : round.turns()) {
            if (turn.isLetter() && turn.letter() != secret && !turn.isWin()) {
                AlphabetSide side = secret < turn.letter() ? AlphabetSide.BEFORE : AlphabetSide.AFTER;
                evidence.expectValue(WRONG, turn.step(), LettersMessage.WRONG, "side", side);
            }
        }
    }

    private void acceptsOnly(ObservedRound round, char secret) {
        for (ObservedRound.Turn turn : round.turns()) {
            boolean isSecret = turn.isLetter() && turn.letter() == secret;
            if (isSecret) {
                evidence.forbidReply(
                        RIGHT, turn.step(), turn.isPlainlyWrong(), "that letter is the secret, but does not win.");
            } else if (turn.isLetter() && turn.isWin()) {
                evidence.fail(RIGHT, turn.step(), "that letter wins, although the clue shows %s.", secret);
            }
        }
    }

    private void isDrawn(ObservedRound round, char secret) {
        boolean isShown = round.clue().equals(Optional.of(secret));
        ObservedStep step =
                isShown ? round.opening() : round.win().orElseThrow().step();
        if (round.drawn().isPresent()) {
            char drawn = round.drawn().get();
            evidence.expect(Rule.DICE, step, drawn == secret, "the secret is %s. The seed gives %s.", secret, drawn);
        }
    }
}
