package dev.labarcade.games.letters.coursework;

import static dev.labarcade.games.letters.coursework.LettersRules.RIGHT;
import static dev.labarcade.games.letters.coursework.LettersRules.ROUND;
import static dev.labarcade.games.letters.coursework.LettersRules.WRONG;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import dev.labarcade.games.letters.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules about the secret letter: the clue shows it, the answers lead to it, it wins, and the seed has drawn it. */
record SecretRules(List<SeenRound> rounds, Evidence evidence) {
    void check() {
        // A clue that is refused, in a round that another letter then wins, was not the secret.
        boolean clueIsFalse = rounds.stream()
                .anyMatch(round -> round.accepted().isPresent()
                        && round.clue().flatMap(round::refusalOf).isPresent()
                        && !round.accepted().equals(round.clue()));
        for (SeenRound round : rounds) {
            Optional<Character> secret =
                    clueIsFalse ? round.accepted() : round.clue().or(round::accepted);
            showsTheAlphabet(round, secret);
            secret.ifPresent(letter -> {
                tellsTheSide(round, letter);
                acceptsOnly(round, letter);
                isDrawn(round, letter);
            });
            if (Letters.ALPHABET
                    .chars()
                    .allMatch(letter -> round.refusalOf(Character.toUpperCase((char) letter))
                            .isPresent())) {
                evidence.forbid(
                        RIGHT,
                        round.turns().get(round.turns().size() - 1).step(),
                        round.win().isEmpty(),
                        "yours has called all 26 letters wrong.");
            }
        }
    }

    private void showsTheAlphabet(SeenRound round, Optional<Character> secret) {
        SeenStep step = round.opening();
        boolean hasClue = step.given().setup().options().get(Letters.CLUE).equals("on");
        Optional<Character> capital =
                hasClue ? secret.or(round::clue).or(round::drawn).or(() -> Optional.of('A')) : Optional.empty();
        String alphabet = capital.map(letter -> Letters.ALPHABET.replace(Character.toLowerCase(letter), letter))
                .orElse(Letters.ALPHABET);
        step.find(LettersMessage.ROUND)
                .ifPresent(item -> evidence.expectValue(ROUND, step, item, "alphabet", alphabet));
    }

    private void tellsTheSide(SeenRound round, char secret) {
        for (SeenRound.Turn turn : round.turns()) {
            SeenStep step = turn.step();
            step.find(LettersMessage.WRONG)
                    .filter(reply -> turn.isLetter() && turn.letter() != secret)
                    .ifPresent(reply -> {
                        if (Stream.of(Side.values())
                                .anyMatch(
                                        side -> step.template(side.key()).text().equals(reply.value("side")))) {
                            evidence.expectValue(
                                    WRONG, step, reply, "side", secret < turn.letter() ? Side.BEFORE : Side.AFTER);
                        } else if (step.template(reply.key()).shows("side")) {
                            evidence.note(
                                    "It answers a wrong letter in words of its own, so a person must see whether those point the right way.");
                        }
                    });
        }
    }

    private void acceptsOnly(SeenRound round, char secret) {
        round.refusalOf(secret)
                .ifPresent(turn -> evidence.expectAnswer(
                        RIGHT, turn.step(), false, "yours calls that letter wrong. It is the secret."));
        round.win()
                .filter(SeenRound.Turn::isLetter)
                .ifPresent(turn -> evidence.expect(
                        RIGHT,
                        turn.step(),
                        turn.letter() == secret,
                        "yours takes that for the secret, although its clue shows %s.",
                        secret));
    }

    private void isDrawn(SeenRound round, char secret) {
        SeenStep step = round.clue().equals(Optional.of(secret))
                ? round.opening()
                : round.win().orElseThrow().step();
        round.drawn()
                .ifPresent(drawn -> evidence.expect(
                        Rule.DICE, step, drawn == secret, "your secret is %s. The seed gives %s.", secret, drawn));
    }
}
