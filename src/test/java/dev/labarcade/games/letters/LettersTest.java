package dev.labarcade.games.letters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.screen.Screen;
import dev.labarcade.support.Played;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests Guess My Letter. With seed 1, the secret letter is P in the first round and U in the second. */
class LettersTest {

    private static final String TOASTER = "AI: With the greatest respect, my toaster finds letters faster.";

    private final Played start = Played.start(new Letters(), "seed=1");

    @Test
    void itOpensWithAGreetingAndAClue() {
        assertThat(start.reply()).isEqualTo("""
                Guess My Letter
                AI: Hello, human! Let us play.
                AI: Round 1. ...abcdefghijklmnoPqrstuvwxyz...
                AI: I have picked a secret letter.
                """);
        assertThat(start.prompt()).isEqualTo("Turn 1. Your guess? ");
        assertThat(start.description()).endsWith("The capital in its clue is P.");
        assertThat(start.state().par()).isEmpty();
    }

    @Test
    void withoutTheClueNothingGivesTheSecretAway() {
        Played one = Played.start(new Letters(), "seed=1&clue=off");
        Played other = Played.start(new Letters(), "seed=2&clue=off");
        assertThat(one.reply()).contains("...abcdefghijklmnopqrstuvwxyz...");
        assertThat(one.state().screen()).isEqualTo(other.state().screen());
        assertThat(one.state().par()).contains(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "q; No, my letter comes before Q.",
                "Y; No, my letter comes before Y.",
                "n; No, my letter comes after N.",
                "5; 5 is a digit. I only think of letters.",
                "%; % is not a letter from A to Z, nor a digit.",
                "é; é is not a letter from A to Z, nor a digit.",
                "ı; ı is not a letter from A to Z, nor a digit.",
                "٣; ٣ is not a letter from A to Z, nor a digit.",
                "😀; 😀 is not a letter from A to Z, nor a digit."
            })
    void anySingleCharacterUsesATurnARepeatToo(String guess, String reply) {
        assertThat(start.then(guess).reply()).isEqualTo("AI: " + reply + "\n");
        assertThat(start.then(guess, guess).prompt()).isEqualTo("Turn 3. Your guess? ");
    }

    @Test
    void aLongerLineUsesNoTurn() {
        assertThat(start.then("pp").reply()).isEqualTo("AI: One character at a time, please.\n");
        assertThat(start.then("pp").prompt()).isEqualTo("Turn 1. Your guess? ");
    }

    @Test
    void fromTurn26EveryTurnIsFollowedByTheToaster() {
        Played after25 = start.keys("a".repeat(25));
        assertThat(after25.messages()).doesNotContain(TOASTER);
        for (String guess : List.of("a", "1", "?")) {
            assertThat(after25.then(guess).messages()).hasSize(2).endsWith(TOASTER);
        }
        assertThat(after25.keys("p").messages()).containsExactly("AI: Yes, it was P! You took 26 turns!", TOASTER);
        assertThat(after25.then("a", "long").messages()).doesNotContain(TOASTER);
    }

    @Test
    void theRightLetterEndsTheRoundAndThePromptThenTakesALine() {
        Played won = start.keys("p");
        assertThat(won.reply()).isEqualTo("AI: Yes, it was P! You took 1 turn!\n");
        assertThat(won.prompt()).isEqualTo("Play again (y/n)? ");
        assertThat(won.state().screen().input()).isEqualTo(Screen.Input.LINE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "YES"})
    void yesOpensTheNextRoundAtTurnOne(String yes) {
        Played second = start.then("a", "p", yes);
        assertThat(second.messages())
                .containsExactly("AI: Round 2. ...abcdefghijklmnopqrstUvwxyz...", "AI: I have picked a secret letter.");
        assertThat(second.prompt()).isEqualTo("Turn 1. Your guess? ");
    }

    @Test
    void noEndsTheGameWithTheNumberOfRounds() {
        assertThat(start.then("p", "No").reply()).isEqualTo("AI: Thanks for playing 1 round with me!\n");
        assertThat(start.keys("pyun").reply()).isEqualTo("AI: Thanks for playing 2 rounds with me!\n");
        assertThat(start.keys("pn").state().isOver()).isTrue();
    }

    @Test
    void anythingElseIsNeitherYesNorNo() {
        assertThat(start.then("p", "yeſ").reply()).isEqualTo("AI: Please answer y or n.\n");
    }

    @Test
    void theBoardHasTheFaceAndTheLettersTried() {
        assertThat(start.keys("mt").board()).isEqualTo("""
                                  (*)
                            _______|_______
                           /  ___     ___  \\
                         _|   (_o     (_o   |_
                        |_|                 |_|
                          |      _____/     |
                           \\_______________/

                 a  b  c  d  e  f  g  h  i  j  k  l [M]

                 N  O  P  Q  R  S [T] u  v  w  x  y  z

                    POSSIBLE   [TRIED]   ruled out
                """);
    }

    @Test
    void eachMoodHasItsOwnFace() {
        Round round = Round.opening(1, 'A');
        List<String> faces = Stream.of(OpponentMood.values())
                .map(mood -> new LettersState(true, round, mood, Optional.empty(), false))
                .map(match -> LettersArt.board(match).text())
                .toList();
        assertThat(faces).doesNotHaveDuplicates();
    }

    @Test
    void followingTheHintsMeetsParForEveryLetter() {
        Played.seedsByFirstDraw(26).forEach((letter, seed) -> {
            Played now = Played.start(new Letters(), "clue=off&seed=" + seed);
            for (int turn = 0; turn < 5 && now.state().hint().isPresent(); turn++) {
                now = now.then(Played.find("Guess (.)\\.$", now.hint()));
            }
            assertThat(now.reply()).startsWith("AI: Yes, it was " + (char) ('A' + letter));
        });
    }
}
