package dev.labarcade.games.letters;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.Variant;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** How a student's Guess My Letter is checked. */
final class LettersChecks implements Checks {

    private static final Rule OPENING = Rule.local("opening", "The game opens with its title and its greeting.");
    private static final Rule ROUND =
            Rule.local("round", "A round opens with its number and the alphabet, in which only the clue is a capital.");
    private static final Rule TURNS =
            Rule.of("turns", "The prompt counts the turns from 1 in each round, and every single character uses one.");
    private static final Rule WRONG =
            Rule.local("wrong", "A wrong letter is told whether the secret comes before or after it.");
    private static final Rule RIGHT = Rule.of("right", "The right letter wins, and is told how many turns it took.");
    private static final Rule DIGIT = Rule.of("digit", "A digit from 0 to 9 is told that it is one.");
    private static final Rule SYMBOL =
            Rule.of("symbol", "Any other single character is told that it is neither a letter nor a digit.");
    private static final Rule TOO_LONG = Rule.of("too-long", "A longer line is refused, and uses no turn.");
    private static final Rule AGAIN = Rule.of(
            "again", "After a win, y or yes starts a round, n or no ends the game, and anything else is refused.");
    private static final Rule FAREWELL = Rule.of("farewell", "The farewell counts the rounds.");
    private static final Rule INSULT =
            Rule.local("insult", "A polite insult comes after 25 or 26 wrong guesses, and not before.");

    private static final int LETTERS = 26;

    /** Wins a round and ends the game, whatever the secret: a guess that is not y or n does no harm after the win. */
    private static final String ANY_ROUND = "a b c d e f g h i j k l m o p q r s t u v w x z n n y n";

    @Override
    public List<Rule> rules(Options options) {
        return List.of(OPENING, ROUND, TURNS, WRONG, RIGHT, DIGIT, SYMBOL, TOO_LONG, AGAIN, FAREWELL, INSULT);
    }

    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        List<Case> cases = new ArrayList<>();
        BiConsumer<Integer, String> play = (seed, words) -> cases.add(withSecrets(setup.withSeed(seed), words));
        play.accept(chance.seedThatDraws('k' - 'a', LETTERS), "c w 5 % WIN x y WIN n");
        for (String words : List.of(
                "WIN n",
                "0 9 4 WIN no",
                "/ : @ [ ` { ~ ! WIN",
                "ab 12 WIN",
                "WIN maybe ye nope 7 q yes WIN y WIN y LOSE WIN n",
                "LOSE LOSE WIN y LOSE abc WIN")) {
            play.accept(chance.smallSeed(), words);
        }
        for (char secret : "abyznq".toCharArray()) {
            play.accept(
                    chance.seedThatDraws(secret - 'a', LETTERS),
                    "a z b y q n".replaceFirst(secret + " ?", "") + " WIN");
        }
        for (int i = 0; i < 6; i++) {
            play.accept(chance.smallSeed(), "WIN");
            play.accept(chance.seed(), i % 2 == 0 ? "LOSE WIN" : "LOSE WIN y ".repeat(3) + "WIN");
        }
        play.accept(Dice.MAX_SEED, "LOSE WIN");
        play.accept(chance.seed(), "WIN y ".repeat(11) + "WIN n");
        for (int i = 0; i < 2; i++) {
            play.accept(chance.smallSeed(), "LOSE ".repeat(Letters.PATIENCE + 3) + "WIN y LOSE LOSE WIN");
            // With other dice these still win some rounds, and go on to the next.
            play.accept(chance.seed(), ANY_ROUND.replace("n n y n", "y ").repeat(3));
        }
        cases.add(Case.ofWholeLines(chance.smallSeed(), "a b", "x".repeat(Command.MAX_LENGTH), "y n"));
        return cases;
    }

    /** A case in which WIN stands for the round's secret, and LOSE for a letter that is neither that nor an answer. */
    private static Case withSecrets(Setup setup, String words) {
        List<String> lines = new ArrayList<>();
        Step step = setup.start();
        for (String word : words.strip().split(" +", -1)) {
            String secret = secretOf(step.state());
            lines.add(word.replace("WIN", secret).replace("LOSE", secret.equals("m") ? "d" : "m"));
            step = step.state().isOver() ? step : step.then(new Command(lines.get(lines.size() - 1)));
        }
        return new Case(Case.Aim.RULES, setup.seed(), lines);
    }

    private static String secretOf(State<?> state) {
        return String.valueOf(
                Character.toLowerCase(((Match) state.value()).round().secret()));
    }

    @Override
    public List<String> closing(State<?> state) {
        String win = ((Match) state.value()).round().isWon() ? "" : secretOf(state) + " ";
        return List.of((win + "n " + ANY_ROUND).split(" "));
    }

    @Override
    public Set<LettersMessage> refusals() {
        return Set.of(LettersMessage.DIGIT, LettersMessage.SYMBOL, LettersMessage.TOO_LONG, LettersMessage.YES_OR_NO);
    }

    @Override
    public Rule ruleOf(String key, Step step) {
        return switch (Message.named(LettersMessage.class, key)) {
            case TITLE, GREETING -> OPENING;
            case ROUND, PICKED -> ROUND;
            case GUESS_PROMPT -> TURNS;
            case WRONG -> WRONG;
            case DIGIT -> DIGIT;
            case SYMBOL -> SYMBOL;
            case TOO_LONG -> TOO_LONG;
            case RIGHT, RIGHT_AT_ONCE -> RIGHT;
            case INSULT -> INSULT;
            case AGAIN_PROMPT, YES_OR_NO -> AGAIN;
            case FAREWELL, FAREWELL_AFTER_ONE -> FAREWELL;
        };
    }

    @Override
    public Rule ruleOf(Step step) {
        return answersAgain(step) ? AGAIN : ruleOf(Checks.keysOf(step).get(0), step);
    }

    @Override
    public Fault blame(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        String key = difference.key();
        Optional<Item> refusal = mismatch.wronglyPrinted(refusals());
        boolean isAnotherAnswer = mismatch.differences().stream()
                .anyMatch(other -> !other.isOfValues() && Template.isPrompt(other.key()));
        if (answersAgain(step) && (isAnotherAnswer || refusal.isPresent())) {
            return new Fault(AGAIN, difference.words());
        }
        if (key.equals(LettersMessage.GUESS_PROMPT.key())
                && difference.isOfValues()
                && mismatch.inDialogue().isEmpty()) {
            return new Fault(Checks.says(step, LettersMessage.TOO_LONG) ? TOO_LONG : TURNS, difference.words());
        }
        if (refusal.isPresent() && refusals().stream().noneMatch(message -> Checks.says(step, message))) {
            return new Fault(ruleOf(refusal.get().key(), step), difference.words());
        }
        return key.equals(LettersMessage.INSULT.key())
                ? new Fault(
                        INSULT,
                        (difference.ours() == null ? "yours has its insult" : "yours has had no insult") + " on turn "
                                + ((Match) step.state().value()).round().turns()
                                + ". The first is due on turn 25 or 26.")
                : Checks.super.blame(difference, mismatch);
    }

    private static boolean answersAgain(Step step) {
        Step.Input input = step.input();
        return input != null && ((Match) input.before().value()).round().isWon();
    }

    @Override
    public List<Variant> variants(Setup setup, Reading output) {
        return List.of(new Variant(
                setup.game(), OwnInsults.replaced(output, setup.wording().text(LettersMessage.INSULT))));
    }
}
