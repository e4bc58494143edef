package dev.labarcade.checker.attempts;

import java.util.Map;
import java.util.Set;

final class LettersAttempt extends Attempt {
    private static final Map<String, String> MISTAKES = mistakes("""
        opening: does not greet
        round: counts its rounds from 0
        round: gives the next letter as its clue
        turns: shows its turns from 0
        turns: spends no turn on a digit
        turns: counts on from the last round
        wrong: has before and after the wrong way round
        right: says 1 turns
        right: counts two turns too many
        digit: takes 0 for a symbol
        digit: crashes at a digit
        symbol: takes a bracket for a letter
        too-long: spends a turn on a long line
        too-long: takes the first character of a long line
        again: does not know yes
        again: takes any other answer for no
        farewell: says 1 rounds
        farewell: says no farewell
        insult: never insults
        insult: insults too soon
        text: misspells a word
        text: prints what it is thinking
        """);

    private int turn = 1;

    LettersAttempt(Set<String> mistakes, long luck) {
        super(mistakes, luck);
    }

    @Override
    Map<String, String> rulesOfMistakes() {
        return MISTAKES;
    }

    @Override
    void play() {
        turn = 1;
        print("Guess My Letter\n" + (has("does not greet") ? "" : "AI: Hello, human! Let us play.\n"));
        int rounds = 0;
        do {
            rounds++;
            int secret = draw(26);
            char clue = (char) ('a' + (secret + (has("gives the next letter as its clue") ? 1 : 0)) % 26);
            print("AI: Round " + (has("counts its rounds from 0") ? rounds - 1 : rounds) + ". ..."
                    + "abcdefghijklmnopqrstuvwxyz".replace(clue, Character.toUpperCase(clue)) + "...\n");
            print("AI: I have picked a secret letter.\n"
                    + (has("prints what it is thinking") ? "debug: " + secret + "\n" : ""));
            playRound((char) ('A' + secret));
        } while (playsAgain());
        String unit = rounds == 1 && !has("says 1 rounds") ? " round" : " rounds";
        print(has("says no farewell") ? "" : "AI: Thanks for playing " + rounds + unit + " with me!\n");
    }

    private void playRound(char secret) {
        for (turn = has("counts on from the last round") ? turn : 1; ; turn++) {
            String line = ask("Turn " + (has("shows its turns from 0") ? turn - 1 : turn) + ". Your guess? ");
            if (line.isEmpty() || (line.length() > 1 && !has("takes the first character of a long line"))) {
                print("AI: One character at a time, please.\n");
                turn -= has("spends a turn on a long line") ? 0 : 1;
                continue;
            }
            char guess = Character.toUpperCase(line.charAt(0));
            print(replyTo(guess, secret, turn));
            if (turn > (has("insults too soon") ? 20 : 25) && !has("never insults")) {
                print("Dear me, " + turn + " guesses. Have you tried the alphabet song?\n");
            }
            if (guess == secret) {
                return;
            }
            turn -= Character.isDigit(guess) && has("spends no turn on a digit") ? 1 : 0;
        }
    }

    private String replyTo(char guess, char secret, int turn) {
        if (guess >= (has("takes 0 for a symbol") ? '1' : '0') && guess <= '9') {
            crashIf(has("crashes at a digit"));
            return "AI: " + guess + " is a digit. I only think of letters.\n";
        }
        if (guess < (has("takes A for a symbol") ? 'B' : 'A')
                || guess > (has("takes a bracket for a letter") ? '[' : 'Z')) {
            return "AI: " + guess + " is not a letter from A to Z, nor a digit.\n";
        }
        if (guess != secret) {
            return "AI: No, my " + (has("misspells a word") ? "leter" : "letter") + " comes "
                    + ((secret < guess) != has("has before and after the wrong way round") ? "before " : "after ")
                    + guess + ".\n";
        }
        int count = has("counts two turns too many") ? turn + 2 : turn;
        return "AI: Yes, it was " + guess + "! You took " + count
                + (count == 1 && !has("says 1 turns") ? " turn!\n" : " turns!\n");
    }

    private boolean playsAgain() {
        while (true) {
            String answer = ask("Play again (y/n)? ");
            if (answer.matches(has("does not know yes") ? "y" : "y|yes")) {
                return true;
            }
            if (answer.matches("n|no") || has("takes any other answer for no")) {
                return false;
            }
            print("AI: Please answer y or n.\n");
        }
    }
}
