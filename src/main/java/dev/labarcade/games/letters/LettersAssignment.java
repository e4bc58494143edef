package dev.labarcade.games.letters;

import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Assignment.Example;
import java.util.List;
import java.util.Map;

/** The assignment page and example runs of Guess My Letter. */
final class LettersAssignment {

    private static final String TEXT = """
            ## The task

            Write a console program in which an "AI" picks a secret letter, and the player guesses until they have \
            it. The player may then play another round.

            Write it in C, with at least five functions beside `main`. Design each in pseudocode first. Use no global \
            variables, and keep each function small, with a comment that says what it is for.

            ## The rules

            1. Print the title and the greeting.
            2. Open a round. The secret is letter `draw(26)`, with A as 0. Print the round's two lines.
            3. Ask for a guess. Turns count from 1 in each round. `Q`, `N` and `Y` are guesses like any other.
            4. Answer the guess. A letter is shown as a capital, and any other character as it was typed.
            5. After the right letter, ask whether to play again. `y` or `yes` opens the next round, and `n` or `no` \
            ends the game.

            ## The messages

            | When | Text |
            |---|---|
            | First line | `Guess My Letter` |
            | Second line | `AI: Hello, human! Let us play.` |
            | A round opens | `AI: Round 1. ...abcdefghijkLmnopqrstuvwxyz...` |
            | And then | `AI: I have picked a secret letter.` |
            | Prompt | `Turn 1. Your guess? ` |
            | A wrong letter | `AI: No, my letter comes before M.` or `AI: No, my letter comes after C.` |
            | A digit, 0 to 9 | `AI: 5 is a digit. I only think of letters.` |
            | Any other single character | `AI: % is not a letter from A to Z, nor a digit.` |
            | A longer line | `AI: One character at a time, please.` |
            | The right letter | `AI: Yes, it was L! You took 3 turns!` or `AI: Yes, it was L! You took 1 turn!` |
            | From turn 26 on | `AI: With the greatest respect, my toaster finds letters faster.` |
            | Prompt after a round | `Play again (y/n)? ` |
            | Neither yes nor no | `AI: Please answer y or n.` |
            | The end | `AI: Thanks for playing 2 rounds with me!` or `AI: Thanks for playing 1 round with me!` |

            ## The art

            The program's only art is the alphabet that opens a round: three dots, the 26 letters and three dots. \
            The secret is the one capital, which gives it away on purpose. The AI's face is this site's addition.

            ## Our readings

            - A letter, a digit or any other single character uses a turn, even if it was guessed before. A longer \
            line does not.
            - The assignment wants a polite insult for more than 25 guesses. So from turn 26 on, the remark about the \
            toaster follows the reply to every turn, the winning one too. It does not follow a longer line, which is no turn.
            - A character is one Unicode code point, so `é` is a single character although it is two bytes in UTF-8. \
            Only the example named `extra-accent` needs that.

            ## Optional extras

            With option `clue=off` the alphabet is all in lower case. The default is `on`. Without the clue, five \
            turns are always enough: can you see why?

            ## The variables

            The step view shows `round`, `secret`, `turns` (those used so far) and `guessed`.

            ## An order of work

            1. Add the dice, pick the secret and print the round's opening.
            2. Read guesses until the right one, with before and after.
            3. Tell letters, digits, other characters and longer lines apart.
            4. Count the turns, and add the toaster.
            5. Add the rounds.
            """;

    private LettersAssignment() {}

    static Assignment write() {
        return new Assignment(TEXT, Map.of(), examples());
    }

    private static List<Example> examples() {
        return List.of(
                Example.of("two-rounds", "Before, after, and a second round.", 1, Map.of(), "m t p y u n"),
                Example.of("one-turn-one-round", "The singular of turn and of round.", 1, Map.of(), "P no"),
                Example.of(
                        "not-letters", "What uses a turn and what does not.", 1, Map.of(), "5 % abc q q p maybe YES"),
                Example.of(
                        "turn-26",
                        "The toaster, after every kind of turn.",
                        1,
                        Map.of(),
                        "a ".repeat(25) + "z xx 7 # p N"),
                Example.of("extra-no-clue", "Halving, with the clue off.", 1, Map.of("clue", "off"), "m t p n"),
                Example.of("extra-accent", "A letter outside A to Z.", 1, Map.of(), "é p n"));
    }
}
