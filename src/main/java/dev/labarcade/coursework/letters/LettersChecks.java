package dev.labarcade.coursework.letters;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ExpectedDiceDraws;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Provides the test cases and the checks for a student's Guess My Letter. */
final class LettersChecks implements GameChecks {
    /**
     * The number of rounds in a very long test case. With this many rounds, every letter is almost sure to be the
     * secret at least once. Some round is also almost sure to be won by a lucky first guess.
     */
    private static final int MANY_ROUNDS = 260;

    /**
     * The first line of input in the long test case that {@link #moreCases} adds. No other test case has this line, so
     * the line identifies the long case.
     */
    private static final String FIRST_OF_THE_LONG_GAME = "=";

    /**
     * Input that wins a round without knowing the secret, by guessing every letter. After the win, the program reads
     * the leftover letters as answers to "play again?". The letters n and y come first, so they are normally used up by
     * then. The program rejects the other letters and keeps asking, so a test case can append its own answer.
     */
    private static final String WIN_BLINDLY = "n y a b c d e f g h i j k l m o p q r s t u v w x z ";

    @Override
    public List<Rule> rules(Options options) {
        return LettersRules.ALL;
    }

    @Override
    public List<TestCase> cases(Setup setup, TestCaseRandomizer random) {
        List<TestCase> cases = new ArrayList<>(List.of(withSecrets(
                random.seedThatDraws('k' - 'a', Letters.ALPHABET.length()), "c w WIN y " + everyLetterThen("y"))));
        for (String words : List.of(
                "0 9 4 WIN no",
                "WIN n",
                "/ : @ [ ` { ~ ! WIN",
                "ab LOSE WIN",
                "12 LOSE",
                "WIN x 7 q y WIN y LOSE WIN n",
                "WIN maybe ye nope yes abc LOSE WIN",
                "LOSE LOSE WIN y LOSE abc WIN",
                "a z b y q n WIN")) {
            cases.add(withSecrets(random.smallSeed(), words));
        }
        // These cases guess every letter, so they win whatever the secret is. They therefore reach the question "play
        // again?" even if the program ignores the seed.
        for (String answer : List.of("n", "y", "? y")) {
            cases.add(TestCase.of(random.seed(), everyLetterThen(answer)));
        }
        for (String answer : List.of("no", "yes abc", "maybe ye nope yesterday y")) {
            cases.add(TestCase.of(random.seed(), WIN_BLINDLY + answer));
        }
        for (String answer : List.of("Yes abc " + WIN_BLINDLY + "No", "YES abc " + WIN_BLINDLY + "NO")) {
            cases.add(TestCase.of(random.seed(), WIN_BLINDLY + answer).aimedAt(TestCase.Aim.INPUT));
        }
        cases.add(TestCase.of(
                random.seed(), new StringBuilder(everyLetterThen("y")).reverse().toString()));
        cases.add(withSecrets(Dice.MAX_SEED, "LOSE WIN"));
        cases.add(withSecrets(random.seed(), "WIN y ".repeat(MANY_ROUNDS) + "WIN n"));
        for (String letter : List.of("d ", "m ", "t ")) {
            cases.add(withSecrets(random.smallSeed(), letter.repeat(Letters.PATIENCE + 3) + "WIN y LOSE LOSE WIN"));
        }
        cases.add(TestCase.ofWholeLines(random.smallSeed(), "5 b", "c", "x".repeat(Command.MAX_LENGTH), "y n", "d"));
        cases.add(TestCase.of(random.smallSeed(), "a b c d e f g h i j k l m o p q r s t u v w x z")
                .aimedAt(TestCase.Aim.END_OF_INPUT));
        return cases;
    }

    /**
     * Returns input that guesses each letter and types {@code answer} after each guess, such as "a y b y c y ...".
     * After the winning guess, the program reads {@code answer} as the reply to "play again?". After a wrong guess, the
     * program reads {@code answer} as another guess.
     */
    private static String everyLetterThen(String answer) {
        return Letters.ALPHABET
                .chars()
                .mapToObj(letter -> (char) letter + " " + answer + " ")
                .collect(Collectors.joining());
    }

    /**
     * Returns a test case that types each of the {@code words} on its own line. The word WIN is replaced with the
     * round's secret letter. The word LOSE is replaced with a wrong letter other than y or n.
     */
    private static TestCase withSecrets(int seed, String words) {
        List<String> lines = new ArrayList<>();
        ExpectedDiceDraws draws = new ExpectedDiceDraws(seed, Letters.ALPHABET.length());
        char secret = Letters.ALPHABET.charAt(draws.next());
        for (String word : TestCase.of(seed, words).lines()) {
            if (word.equals("WIN")) {
                lines.add(String.valueOf(secret));
                secret = Letters.ALPHABET.charAt(draws.next());
            } else if (word.equals("LOSE")) {
                lines.add(secret == 'm' ? "d" : "m");
            } else {
                lines.add(word);
            }
        }
        return new TestCase(TestCase.Aim.RULES, seed, lines);
    }

    @Override
    public List<String> closingCommands() {
        return List.of(("n " + everyLetterThen("n") + "n").split(" "));
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedRound> rounds = new ArrayList<>();
        for (ObservedGame game : games) {
            LettersRules rules = new LettersRules(game, evidence);
            evidence.follow(game, rules::check);
            rounds.addAll(rules.rounds());
        }
        new SecretLetterRules(rounds, evidence).check();
        games.forEach(game -> checkWholeLineIsRead(game, evidence));
        boolean hasUnrecognisedReplies =
                evidence.isUnknown(LettersRules.WRONG) && evidence.isUnknown(LettersRules.SYMBOL);
        if (games.size() > 1 && hasUnrecognisedReplies) {
            // Here, the checker recognises neither the program's reply to a wrong letter nor its reply to a symbol such
            // as "?". So when a capital letter is typed, the checker cannot tell whether the program took it for a
            // letter or for a symbol.
            evidence.markUnknown(List.of(Rule.INPUT));
        }
    }

    /**
     * Checks that the program reads an input line such as "5 b" as one guess, not two. The check applies to a test case
     * that starts with such a line. It fails if the program's second reply is about the "b".
     */
    private static void checkWholeLineIsRead(ObservedGame game, Evidence evidence) {
        List<ObservedStep> steps = game.steps();
        if (steps.size() > 2 && steps.get(1).command().matches(". [A-Z]")) {
            ObservedStep first = steps.get(1);
            boolean splitsTheLine =
                    GuessRules.letterIn(steps.get(2)).equals(first.command().substring(2));
            String failure = "the program takes each word of that line for a guess.";
            evidence.at(first).forbidReply(LettersRules.TOO_LONG, splitsTheLine, failure);
        }
    }

    /**
     * Returns one very long test case, which tries to win a round with the first guess. The case plays many rounds,
     * because the checker cannot predict the secret of a program that ignores the seed. Returns an empty list if this
     * case has already been run, or if each of the 26 letters has already won as a first guess.
     */
    @Override
    public List<TestCase> moreCases(List<ObservedGame> games) {
        Set<String> wonAtOnce = new HashSet<>();
        for (ObservedGame game : games) {
            if (game.testCase().lines().contains(FIRST_OF_THE_LONG_GAME)) {
                return List.of();
            }
            for (int i = 1; i < game.steps().size(); i++) {
                ObservedStep step = game.steps().get(i);
                boolean isWin = step.has(LettersMessage.AGAIN_PROMPT) && step.answers(LettersMessage.GUESS_PROMPT);
                boolean isFirstTurn = !game.steps().get(i - 1).answers(LettersMessage.GUESS_PROMPT);
                if (isWin && isFirstTurn) {
                    wonAtOnce.add(step.command());
                }
            }
        }
        if (games.isEmpty() || wonAtOnce.size() == Letters.ALPHABET.length()) {
            return List.of();
        }
        // The input is "a y y b y y ...", so that "play again?" is answered with y after a win. Two y's are needed
        // because the first y may itself be the winning guess. Without the second y, the next letter would be the
        // answer, and some programs would take that letter as "no" and quit.
        String rounds = everyLetterThen("y y").repeat(MANY_ROUNDS / 2);
        return List.of(TestCase.of(games.get(0).setup().seed(), FIRST_OF_THE_LONG_GAME + " " + rounds));
    }
}
