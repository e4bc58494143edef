package dev.labarcade.coursework.letters;

import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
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

/** How a student's Guess My Letter is checked. */
final class LettersChecks implements GameChecks {
    /** In this many rounds each letter is the secret, and some round is won on its first turn, whatever the dice. */
    private static final int MANY_ROUNDS = 260;

    /** No other case has this line, so it shows that the long game has been played. */
    private static final String FIRST_OF_THE_LONG_GAME = "=";

    /** Guesses every letter. After the win, the rest are refused as answers, so that the next line answers the same question. */
    private static final String WIN_BLINDLY = "n y a b c d e f g h i j k l m o p q r s t u v w x z ";

    @Override
    public List<Rule> rules(Options options) {
        return LettersRules.ALL;
    }

    @Override
    public List<TestCase> cases(Setup setup, CaseRandomizer random) {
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
        // With any other dice, these still win a round and then give each answer.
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

    /** The answer is a harmless guess until the round is won. */
    private static String everyLetterThen(String answer) {
        return Letters.ALPHABET
                .chars()
                .mapToObj(letter -> (char) letter + " " + answer + " ")
                .collect(Collectors.joining());
    }

    /** A case in which WIN stands for the round's secret, and LOSE for a letter that is neither that nor an answer. */
    private static TestCase withSecrets(int seed, String words) {
        List<String> lines = new ArrayList<>();
        Dice dice = new Dice(seed).roll();
        for (String word : TestCase.of(seed, words).lines()) {
            String secret = String.valueOf(Letters.ALPHABET.charAt(dice.state() % Letters.ALPHABET.length()));
            lines.add(word.replace("WIN", secret).replace("LOSE", secret.equals("m") ? "d" : "m"));
            dice = word.equals("WIN") ? dice.roll() : dice;
        }
        return new TestCase(TestCase.Aim.RULES, seed, lines);
    }

    @Override
    public List<String> closing() {
        return List.of(("n " + everyLetterThen("n") + "n").split(" "));
    }

    @Override
    public void check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedRound> rounds = games.stream()
                .flatMap(game -> new LettersRules(game, evidence).follow().stream())
                .toList();
        new SecretRules(rounds, evidence).check();
        games.forEach(game -> readsWholeLines(game, evidence));
        if (games.size() > 1 && evidence.isInDoubt(LettersRules.WRONG) && evidence.isInDoubt(LettersRules.SYMBOL)) {
            // A capital that is taken for a symbol then looks like any wrong letter.
            evidence.doubt(List.of(Rule.INPUT));
        }
    }

    /** The reply that follows a line of two characters must not be about the second of them. */
    private static void readsWholeLines(ObservedGame game, Evidence evidence) {
        List<ObservedStep> steps = game.steps();
        if (steps.size() > 2 && steps.get(1).command().matches(". [A-Z]")) {
            boolean splitsTheLine = GuessRules.letterIn(steps.get(2))
                    .equals(steps.get(1).command().substring(2));
            evidence.forbidReply(
                    LettersRules.TOO_LONG,
                    steps.get(1),
                    splitsTheLine,
                    "the program takes each word of that line for a guess.");
        }
    }

    /** A program with other dice than ours has not won each letter at once. It gets one long game that tries every letter in each round. */
    @Override
    public List<TestCase> moreCases(List<ObservedGame> games) {
        Set<String> wonAtOnce = new HashSet<>();
        for (ObservedGame game : games) {
            if (game.tried().lines().contains(FIRST_OF_THE_LONG_GAME)) {
                return List.of();
            }
            for (int i = 1; i < game.steps().size(); i++) {
                ObservedStep step = game.steps().get(i);
                if (step.has(LettersMessage.AGAIN_PROMPT)
                        && step.answers(LettersMessage.GUESS_PROMPT)
                        && !game.steps().get(i - 1).answers(LettersMessage.GUESS_PROMPT)) {
                    wonAtOnce.add(step.command());
                }
            }
        }
        if (games.isEmpty() || wonAtOnce.size() == Letters.ALPHABET.length()) {
            return List.of();
        }
        // Each y comes twice, so that a y which wins as a guess is followed by one that answers the question.
        // Otherwise a program that takes any other answer for no would end before it has won on a first turn.
        String rounds = everyLetterThen("y y").repeat(MANY_ROUNDS / 2);
        return List.of(TestCase.of(games.get(0).setup().seed(), FIRST_OF_THE_LONG_GAME + " " + rounds));
    }
}
