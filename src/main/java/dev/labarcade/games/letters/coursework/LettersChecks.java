package dev.labarcade.games.letters.coursework;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.CaseDice;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a student's Guess My Letter is checked. */
final class LettersChecks implements Checks {
    /** Each wins its first turn once in 26 times, so this many show that whatever the dice. */
    private static final int MANY_ROUNDS = 350;

    @Override
    public List<Rule> rules(Options options) {
        return LettersRules.ALL;
    }

    @Override
    public List<Case> cases(Setup setup, CaseDice random) {
        List<Case> cases = new ArrayList<>(List.of(withSecrets(
                random.seedThatDraws('k' - 'a', Letters.ALPHABET.length()), "c w WIN y " + everyLetterThen("y"))));
        for (String words : List.of(
                "WIN n",
                "0 9 4 WIN no",
                "/ : @ [ ` { ~ ! WIN",
                "ab LOSE WIN",
                "12 LOSE",
                "WIN x 7 q y WIN y LOSE WIN n",
                "WIN maybe ye nope yes LOSE WIN",
                "LOSE LOSE WIN y LOSE abc WIN",
                "a z b y q n WIN")) {
            cases.add(withSecrets(random.smallSeed(), words));
        }
        // With any other dice, these still win a round and then give each answer.
        for (String answer : List.of("n", "y", "yes", "no", "? y", "maybe y")) {
            cases.add(Case.of(random.seed(), everyLetterThen(answer)));
        }
        cases.add(Case.of(
                random.seed(), new StringBuilder(everyLetterThen("y")).reverse().toString()));
        cases.add(withSecrets(Dice.MAX_SEED, "LOSE WIN"));
        cases.add(withSecrets(random.seed(), "WIN y ".repeat(11) + "WIN n"));
        for (String letter : List.of("d ", "m ", "t ")) {
            cases.add(withSecrets(random.smallSeed(), letter.repeat(Letters.PATIENCE + 3) + "WIN y LOSE LOSE WIN"));
        }
        cases.add(Case.ofWholeLines(random.smallSeed(), "a b", "c", "x".repeat(Command.MAX_LENGTH), "y n", "d"));
        cases.add(Case.of(random.smallSeed(), "a b c d e f g h i j k l m o p q r s t u v w x z")
                .aimedAt(Case.Aim.END_OF_INPUT));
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
    private static Case withSecrets(int seed, String words) {
        List<String> lines = new ArrayList<>();
        Dice dice = new Dice(seed).roll();
        for (String word : Case.of(seed, words).lines()) {
            String secret = String.valueOf(Letters.ALPHABET.charAt(dice.state() % Letters.ALPHABET.length()));
            lines.add(word.replace("WIN", secret).replace("LOSE", secret.equals("m") ? "d" : "m"));
            dice = word.equals("WIN") ? dice.roll() : dice;
        }
        return new Case(Case.Aim.RULES, seed, lines);
    }

    @Override
    public List<String> closing() {
        return List.of(("n " + everyLetterThen("n") + "n").split(" "));
    }

    @Override
    public void check(List<SeenGame> games, Evidence evidence) {
        List<SeenRound> rounds = games.stream()
                .flatMap(game -> new LettersRules(game, evidence).follow().stream())
                .toList();
        new SecretRules(rounds, evidence).check();
        new CountingRules(rounds, evidence).check();
    }

    @Override
    public List<Case> moreCases(List<SeenGame> games) {
        List<SeenStep> steps =
                games.stream().flatMap(game -> game.steps().stream()).toList();
        boolean hasWonAtOnce = IntStream.range(1, steps.size())
                .anyMatch(i ->
                        LettersRules.isWin(steps.get(i)) && !steps.get(i - 1).answers(LettersMessage.GUESS_PROMPT));
        boolean hasBeenAsked = steps.stream()
                .anyMatch(step ->
                        step.given().lines().size() == 1 && step.command().equals("="));
        return hasWonAtOnce || hasBeenAsked
                ? List.of()
                : List.of(Case.of(
                        games.get(0).setup().seed(), "= " + everyLetterThen("y").repeat(MANY_ROUNDS / 2)));
    }
}
