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
     * Input that lists all 26 letters, so it wins a round whatever the secret letter is. The input after the winning
     * letter goes to the "play again?" prompt, which rejects each letter and asks again. The program is therefore still
     * at that prompt when this input ends.
     *
     * <p>The letters n and y come first, because that prompt would accept them as "no" and "yes".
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
     * Returns input that wins a round and then replies to "play again?" with {@code answer}. The winning letter is
     * unknown, so the input tries every letter and puts the reply after each one. For the reply "y", the input is "a y
     * b y c y ...". Until the round is won, the program just reads each reply as one more guess.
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
            // The INPUT rule says that a guess typed as a capital must count as a letter. So an incorrect capital must
            // get the "wrong letter" message, rather than "not a letter". Here the checker recognises neither message,
            // so it cannot judge the rule.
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
     * Returns an extra test case that tries to win a round on the first guess, because such a win has its own message.
     * The normal test cases do this by predicting the secret letter from the random seed, but some programs ignore the
     * seed. So this test case plays many rounds and relies on luck.
     */
    @Override
    public List<TestCase> moreCases(List<ObservedGame> games) {
        Set<String> wonAtOnce = new HashSet<>();
        for (ObservedGame game : games) {
            // This input line identifies the long test case built below. If that case has run, do not add it again.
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
        // The extra test case exists to show what the program prints when a first guess wins. That message names the
        // letter, so skip the case only if each of the 26 letters has already won as a first guess.
        if (games.isEmpty() || wonAtOnce.size() == Letters.ALPHABET.length()) {
            return List.of();
        }
        // Guess each letter in turn, and type y after it to answer "play again?" in case the guess won. The y is typed
        // twice because the secret letter may itself be y. Then the first y wins, and the second answers the question.
        String rounds = everyLetterThen("y y").repeat(MANY_ROUNDS / 2);
        return List.of(TestCase.of(games.get(0).setup().seed(), FIRST_OF_THE_LONG_GAME + " " + rounds));
    }
}
