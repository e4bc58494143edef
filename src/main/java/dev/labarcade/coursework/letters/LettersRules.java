package dev.labarcade.coursework.letters;

import static dev.labarcade.games.letters.LettersMessage.AGAIN_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.FAREWELL_AFTER_ONE;
import static dev.labarcade.games.letters.LettersMessage.GREETING;
import static dev.labarcade.games.letters.LettersMessage.GUESS_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.PICKED;
import static dev.labarcade.games.letters.LettersMessage.TITLE;
import static dev.labarcade.games.letters.LettersMessage.YES_OR_NO;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ExpectedDiceDraws;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Defines the rules of Guess My Letter, and checks how each round starts and ends in one test run. {@link GuessRules}
 * checks the reply to each guess.
 */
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

    /**
     * The rules that are tested by playing a round to its end. If the program prints an unrecognised line, the checker
     * may be unable to follow the rest of the round. It then marks these rules as impossible to judge.
     */
    static final List<Rule> TESTED_BY_GUESSING =
            List.of(ROUND, TURNS, WRONG, RIGHT, DIGIT, SYMBOL, TOO_LONG, AGAIN, FAREWELL, INSULT, Rule.DICE);

    /**
     * The rules that are tested by playing more than one round. The checker answers the "play again?" prompt and reads
     * what the program prints next. If the checker cannot understand that output, it marks these rules as impossible to
     * judge.
     */
    static final List<Rule> TESTED_BY_LATER_ROUNDS = List.of(ROUND, TURNS, RIGHT, AGAIN, FAREWELL, INSULT, Rule.DICE);

    private final ObservedGame game;
    private final Evidence evidence;
    private final ExpectedDiceDraws draws;
    private final List<ObservedRound> rounds = new ArrayList<>();
    private ObservedStep previous;

    /** True once an answer longer than one character has been typed at the "play again?" prompt. */
    private boolean hasAnsweredWithAWord;

    LettersRules(ObservedGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
        this.previous = game.opening();
        this.draws = game.draws(Letters.ALPHABET.length());
    }

    /** Returns the rounds that have been observed so far. */
    List<ObservedRound> rounds() {
        return rounds;
    }

    /** Checks one step: either the game's opening or the reply to a command. Steps must be checked in order. */
    void check(ObservedStep step) {
        if (step.isOpening()) {
            evidence.at(step).expectFirst(OPENING, TITLE, GREETING);
            checkStartOfRound(step, TURNS, "the program does not ask for a guess.");
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_GUESSING);
        } else if (step.answers(AGAIN_PROMPT)) {
            hasAnsweredWithAWord |= step.command().length() > 1;
            checkPlayAgain(step);
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_LATER_ROUNDS);
        } else {
            checkGuess(step);
        }
        previous = step;
    }

    /**
     * Checks the reply to a guess. Also fails the rule {@link #AGAIN} if the program treats part of the answer to "play
     * again?" as a guess. For example, a faulty program reads only the "y" of "yes", and then treats "e" and "s" as
     * guesses.
     */
    private void checkGuess(ObservedStep step) {
        String named = GuessRules.letterIn(step);
        if (hasAnsweredWithAWord && !named.isEmpty()) {
            evidence.at(step)
                    .expectUnderstood(
                            AGAIN,
                            step.command().startsWith(named),
                            "the program answers the letter %s. It has taken the letters of an earlier word for guesses.",
                            named);
        }
        if (!evidence.isOutOfSyncAt(step)) {
            new GuessRules(current(), evidence).check(step, previous);
        }
        if (hasAnsweredWithAWord) {
            evidence.markUnknownIfOutOfSync(step, List.of(AGAIN));
        }
    }

    /**
     * Checks the lines and the prompt that open a round. The round's number must be one more than the number that the
     * program printed for its previous round.
     */
    private void checkStartOfRound(ObservedStep step, Rule promptRule, String promptFailure) {
        StepAssertions check = evidence.at(step);
        if (step.isOpening() || step.has(GUESS_PROMPT) || evidence.of(step).hasUnrecognisedLine()) {
            check.expectMessage(ROUND, LettersMessage.ROUND);
            check.expectMessage(ROUND, PICKED);
        }
        check.expectPrompt(promptRule, promptFailure, GUESS_PROMPT);
        if (evidence.isOutOfSyncAt(step)) {
            return;
        }
        int last = rounds.isEmpty() ? 0 : current().shownNumber().orElse(rounds.size());
        check.expectValue(ROUND, LettersMessage.ROUND, "number", last + 1);
        check.forbid(ROUND, !step.isOpening() && step.has(TITLE, GREETING), "the program prints its opening again.");
        check.expectValue(TURNS, GUESS_PROMPT, "number", 1);
        char drawn = (char) ('A' + draws.next());
        rounds.add(new ObservedRound(step, game.hasSeed() ? Optional.of(drawn) : Optional.empty(), new ArrayList<>()));
    }

    /** Checks the reply to an answer at the "play again?" prompt. */
    private void checkPlayAgain(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        String answer = step.command();
        boolean takesNewlineForYes = step.answersStrayNewline() && step.has(GUESS_PROMPT);
        if (answer.matches("Y|YES") || takesNewlineForYes) {
            checkStartOfRound(step, AGAIN, "the program does not start another round.");
            check.forbidMessage(AGAIN, "the program refuses that answer.", YES_OR_NO);
            check.forbidMessage(AGAIN, "the program says farewell.", LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        } else if (answer.matches("N|NO")) {
            checkEnd(step);
        } else {
            check.expectRefusal(AGAIN, YES_OR_NO);
        }
    }

    /**
     * Checks that the program ends with a farewell that says how many rounds were played. The farewell may give the
     * true count, or the number that the program printed for its last round. Both are accepted, so that a program that
     * misnumbers its rounds is not penalised twice.
     */
    private void checkEnd(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectUnderstood(AGAIN, step.ends() && !step.has(LettersMessage.ROUND), "the program does not end.");
        Optional<OutputItem> farewell = step.find(LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        if (evidence.isOutOfSyncAt(step) && farewell.isEmpty()) {
            return;
        }
        int said = farewell.flatMap(item -> item.number("count")).orElse(1);
        int count = farewell.isPresent() && current().shownNumber().equals(Optional.of(said)) ? said : rounds.size();
        boolean isNumberUnrecognised = current().shownNumber().isEmpty() && evidence.isUnknown(ROUND);
        if (isNumberUnrecognised && said != count) {
            evidence.markUnknown(List.of(FAREWELL));
        } else {
            check.expectCount(FAREWELL, count, LettersMessage.FAREWELL, FAREWELL_AFTER_ONE);
        }
        check.forbidMessage(AGAIN, "the program refuses that answer, and then ends.", YES_OR_NO);
        evidence.credit(AGAIN, step);
    }

    private ObservedRound current() {
        return rounds.get(rounds.size() - 1);
    }
}
