package dev.labarcade.coursework.letters;

import static dev.labarcade.games.letters.LettersMessage.AGAIN_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.FAREWELL_AFTER_ONE;
import static dev.labarcade.games.letters.LettersMessage.GREETING;
import static dev.labarcade.games.letters.LettersMessage.GUESS_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.PICKED;
import static dev.labarcade.games.letters.LettersMessage.TITLE;
import static dev.labarcade.games.letters.LettersMessage.YES_OR_NO;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of Guess My Letter, and the checks of its rounds. {@link GuessRules} checks the reply to each guess. */
final class LettersRules {
    static final Rule OPENING =
            new Rule("opening", "The game opens with its title and its greeting.", "Copy it from its first line.");
    static final Rule ROUND = new Rule(
            "round",
            "A round opens with just its two lines: its number, and the alphabet with only the secret as a capital.",
            "Copy it from its first line.");
    static final Rule TURNS = new Rule(
            "turns",
            "The prompt counts the turns from 1 in each round, and every single character uses one.",
            "Guess a wrong letter.");
    static final Rule WRONG = new Rule(
            "wrong",
            "Each wrong letter is told whether the secret comes before or after it.",
            "Guess a and z, and then the secret.");
    static final Rule RIGHT = new Rule(
            "right", "Only the right letter wins, and it is told how many turns it took.", "Guess the secret.");
    static final Rule DIGIT = new Rule("digit", "A digit from 0 to 9 is told that it is one.", "Guess 0 and 9.");
    static final Rule SYMBOL = new Rule(
            "symbol", "Any other single character is told that it is neither a letter nor a digit.", "Guess %.");
    static final Rule TOO_LONG = new Rule("too-long", "A longer line is refused, and uses no turn.", "Guess abc.");
    static final Rule AGAIN = new Rule(
            "again",
            "After a win, y or yes starts a round, n or no ends the game, and anything else is refused.",
            "After a win, type maybe and then yes.");
    static final Rule FAREWELL = new Rule("farewell", "The farewell counts the rounds.", "After a win, type n.");
    static final Rule INSULT = new Rule(
            "insult", "A polite insult comes after 25 or 26 wrong guesses, and not before.", "Guess wrongly 26 times.");
    static final List<Rule> ALL =
            List.of(OPENING, ROUND, TURNS, WRONG, RIGHT, DIGIT, SYMBOL, TOO_LONG, AGAIN, FAREWELL, INSULT);

    /** The rules that cannot be seen in full if a game is lost within a round. */
    static final List<Rule> OF_GUESSING =
            List.of(ROUND, TURNS, WRONG, RIGHT, DIGIT, SYMBOL, TOO_LONG, AGAIN, FAREWELL, INSULT, Rule.DICE);

    /** The rules that cannot be seen in full without a second round. */
    static final List<Rule> OF_LATER_ROUNDS = List.of(ROUND, TURNS, RIGHT, AGAIN, FAREWELL, INSULT, Rule.DICE);

    private final ObservedGame game;
    private final Evidence evidence;
    private final Iterator<Integer> draws;
    private final List<ObservedRound> rounds = new ArrayList<>();
    private ObservedStep previous;

    /** Whether a word, and not a single letter, has been typed at the question whether to play again. */
    private boolean hasAnsweredWithAWord;

    LettersRules(ObservedGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
        this.previous = game.opening();
        this.draws = game.draws(Letters.ALPHABET.length());
    }

    /** Returns the game's rounds, as far as it can be followed. */
    List<ObservedRound> follow() {
        evidence.follow(game, this::check);
        return rounds;
    }

    /** Returns the rules that cannot be seen in full if the game is lost at this step. */
    private List<Rule> check(ObservedStep step) {
        ObservedStep before = previous;
        previous = step;
        if (step.isOpening()) {
            evidence.expectFirst(OPENING, step, TITLE, GREETING);
            opensRound(step, TURNS, "the program does not ask for a guess.");
            return OF_GUESSING;
        }
        if (step.answers(AGAIN_PROMPT)) {
            hasAnsweredWithAWord |= step.command().length() > 1;
            playsAgain(step);
            return OF_LATER_ROUNDS;
        }
        String named = GuessRules.letterIn(step);
        if (hasAnsweredWithAWord && !named.isEmpty()) {
            evidence.expectUnderstood(
                    AGAIN,
                    step,
                    step.command().startsWith(named),
                    "the program answers the letter %s. It has taken the letters of an earlier word for guesses.",
                    named);
        }
        if (evidence.isLostAt(step)) {
            return List.of(AGAIN);
        }
        List<Rule> atStake = new GuessRules(current(), evidence).check(step, before);
        return hasAnsweredWithAWord
                ? Stream.concat(atStake.stream(), Stream.of(AGAIN)).toList()
                : atStake;
    }

    /** Rule 2. The round's number is that of the program's own last round, plus one. */
    private void opensRound(ObservedStep step, Rule ofPrompt, String withoutPrompt) {
        if (step.isOpening() || step.has(GUESS_PROMPT) || evidence.of(step).hasUnread()) {
            evidence.expectMessage(ROUND, step, LettersMessage.ROUND);
            evidence.expectMessage(ROUND, step, PICKED);
        }
        evidence.expectPrompt(ofPrompt, step, withoutPrompt, GUESS_PROMPT);
        if (evidence.isLostAt(step)) {
            return;
        }
        int last = rounds.isEmpty() ? 0 : current().shownNumber().orElse(rounds.size());
        evidence.expectValue(ROUND, step, LettersMessage.ROUND, "number", last + 1);
        evidence.forbid(
                ROUND, step, !step.isOpening() && step.has(TITLE, GREETING), "the program prints its opening again.");
        evidence.expectValue(TURNS, step, GUESS_PROMPT, "number", 1);
        char drawn = (char) ('A' + draws.next());
        rounds.add(new ObservedRound(step, game.hasSeed() ? Optional.of(drawn) : Optional.empty(), new ArrayList<>()));
    }

    /** Rule 5. */
    private void playsAgain(ObservedStep step) {
        String answer = step.command();
        if (answer.matches("Y|YES") || (step.isUnasked() && step.has(GUESS_PROMPT))) {
            opensRound(step, AGAIN, "the program does not start another round.");
            evidence.forbidMessage(AGAIN, step, "the program refuses that answer.", YES_OR_NO);
            evidence.forbidMessage(
                    AGAIN, step, "the program says farewell.", LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        } else if (answer.matches("N|NO")) {
            ends(step);
        } else {
            evidence.expectRefusal(AGAIN, step, YES_OR_NO);
        }
    }

    /** The farewell's count may be the number of the program's own last round, if its rounds are numbered wrongly. */
    private void ends(ObservedStep step) {
        evidence.expectUnderstood(
                AGAIN, step, step.ends() && !step.has(LettersMessage.ROUND), "the program does not end.");
        Optional<OutputItem> farewell = step.find(LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        if (evidence.isLostAt(step) && farewell.isEmpty()) {
            return;
        }
        int said = farewell.flatMap(item -> item.number("count")).orElse(1);
        int count = farewell.isPresent() && current().shownNumber().equals(Optional.of(said)) ? said : rounds.size();
        if (current().shownNumber().isEmpty() && evidence.isInDoubt(ROUND) && said != count) {
            evidence.doubt(List.of(FAREWELL));
        } else {
            evidence.expectCount(FAREWELL, step, count, LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        }
        evidence.forbidMessage(AGAIN, step, "the program refuses that answer, and then ends.", YES_OR_NO);
        evidence.credit(AGAIN, step);
    }

    private ObservedRound current() {
        return rounds.get(rounds.size() - 1);
    }
}
