package dev.labarcade.games.letters.coursework;

import static dev.labarcade.games.letters.LettersMessage.AGAIN_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.FAREWELL_AFTER_ONE;
import static dev.labarcade.games.letters.LettersMessage.GREETING;
import static dev.labarcade.games.letters.LettersMessage.GUESS_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.PICKED;
import static dev.labarcade.games.letters.LettersMessage.RIGHT_AT_ONCE;
import static dev.labarcade.games.letters.LettersMessage.TITLE;
import static dev.labarcade.games.letters.LettersMessage.YES_OR_NO;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** What a student's Guess My Letter must do, and whether one game answers each command as it should. */
final class LettersRules {
    static final Rule OPENING =
            new Rule("opening", "The game opens with its title and its greeting.", "Copy it from its first line.");
    static final Rule ROUND = new Rule(
            "round",
            "A round opens with its number and the alphabet, in which only the clue is a capital.",
            "Copy it from its first line.");
    static final Rule TURNS = new Rule(
            "turns",
            "The prompt counts the turns from 1 in each round, and every single character uses one.",
            "Guess a wrong letter.");
    static final Rule WRONG = new Rule(
            "wrong",
            "A wrong letter is told whether the secret comes before or after it.",
            "Guess a and z, and then the secret.");
    static final Rule RIGHT =
            new Rule("right", "The right letter wins, and is told how many turns it took.", "Guess the secret.");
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

    private final SeenGame game;
    private final Evidence evidence;
    private final Iterator<Integer> draws;
    private final List<SeenRound> rounds = new ArrayList<>();

    LettersRules(SeenGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
        this.draws = game.draws(Letters.ALPHABET.length());
    }

    /** Returns its rounds, up to any command that was misread. */
    List<SeenRound> follow() {
        evidence.expectFirst(OPENING, game.opening(), TITLE, GREETING);
        opensRound(game.opening());
        boolean goesOn = evidence.expectAnswer(
                TURNS, game.opening(), game.opening().has(GUESS_PROMPT), "yours does not ask for a guess.");
        for (int i = 1; goesOn && i < game.steps().size(); i++) {
            SeenStep step = game.steps().get(i);
            SeenStep previous = game.steps().get(i - 1);
            goesOn = followsANewline(previous, step)
                    && followsALongLine(previous, step)
                    && (step.answers(AGAIN_PROMPT) ? playsAgain(step) : answersGuess(step, previous));
        }
        return rounds;
    }

    /** What is taken for the answer to a leftover newline names no letter. If it does, it answers a command after all. */
    private boolean followsANewline(SeenStep previous, SeenStep step) {
        return !previous.isUnasked()
                || evidence.expectAnswer(
                        Rule.INPUT,
                        step,
                        !letterIn(previous).matches("[A-Z]"),
                        "yours has answered one more letter, which nobody typed.");
    }

    private static String letterIn(SeenStep step) {
        return step.find(LettersMessage.WRONG, LettersMessage.RIGHT, RIGHT_AT_ONCE)
                .map(reply -> reply.value("letter"))
                .orElse("");
    }

    /** A program that reads by character makes several commands of one line. It then answers another letter than the one that was typed. */
    private boolean followsALongLine(SeenStep previous, SeenStep step) {
        if (previous.command().length() <= 1
                || previous.findOther(LettersMessage.TOO_LONG).isEmpty()
                || previous.has(YES_OR_NO)) {
            return true;
        }
        String named = letterIn(step);
        boolean isOfThatLine = !named.isEmpty()
                && !named.equals(step.command())
                && previous.command().contains(named);
        return previous.answers(AGAIN_PROMPT)
                ? evidence.expectAnswer(
                        AGAIN, previous, !isOfThatLine, "yours takes each letter of that line for a command.")
                : named.equals(step.command());
    }

    /** Rule 2. The number is that of its own last round, plus one. */
    private boolean opensRound(SeenStep step) {
        int last = rounds.isEmpty() ? 0 : shownNumberOf(current()).orElse(rounds.size());
        evidence.expectMessage(ROUND, step, LettersMessage.ROUND)
                .ifPresent(item -> evidence.expectValue(ROUND, step, item, "number", last + 1));
        evidence.expectMessage(ROUND, step, PICKED);
        evidence.forbid(
                OPENING, step, !rounds.isEmpty() && step.has(TITLE, GREETING), "yours prints its opening again.");
        step.find(GUESS_PROMPT).ifPresent(prompt -> evidence.expectValue(TURNS, step, prompt, "number", 1));
        rounds.add(new SeenRound(
                rounds.size() + 1,
                step,
                Optional.of((char) ('A' + draws.next())).filter(letter -> game.hasSeed()),
                new ArrayList<>()));
        return true;
    }

    /** Rules 3 and 4. */
    private boolean answersGuess(SeenStep step, SeenStep previous) {
        Optional<Integer> shown = previous.prompt().flatMap(prompt -> prompt.number("number"));
        if (Text.length(step.command()) > 1) {
            if (evidence.expectRefusal(TOO_LONG, step, LettersMessage.TOO_LONG)) {
                promptsFor(TOO_LONG, step, shown);
                return true;
            }
            addTurn(step, shown);
            return step.asks();
        }
        addTurn(step, shown);
        Rule rule = step.command().matches("[A-Z]") ? answersLetter(step) : answersOther(step);
        if (isWin(step)) {
            return evidence.expectAnswer(
                            step.trouble().isPresent() && !step.has(LettersMessage.RIGHT, RIGHT_AT_ONCE)
                                    ? RIGHT
                                    : AGAIN,
                            step,
                            step.has(AGAIN_PROMPT),
                            "yours does not ask whether to play again.")
                    || saysFarewell(step);
        }
        promptsFor(TURNS, step, shown.map(number -> number + 1));
        return evidence.expectAnswer(
                step.ends() && current().turns().size() >= Letters.PATIENCE ? INSULT : rule,
                step,
                step.asks(),
                "yours does not ask for another guess.");
    }

    private void addTurn(SeenStep step, Optional<Integer> shown) {
        int number = current().turns().size() + 1;
        current().turns().add(new SeenRound.Turn(step, number, shown.orElse(number)));
    }

    private void promptsFor(Rule rule, SeenStep step, Optional<Integer> number) {
        step.find(GUESS_PROMPT)
                .ifPresent(prompt -> number.ifPresent(due -> evidence.expectValue(rule, step, prompt, "number", due)));
    }

    /** Returns the rule of the reply. Whether that reply is true is for {@link SecretRules}. */
    private Rule answersLetter(SeenStep step) {
        boolean isRefused = !evidence.expectAnswer(
                        DIGIT, step, !step.has(LettersMessage.DIGIT), "yours takes that letter for a digit.")
                || !evidence.expectAnswer(
                        SYMBOL, step, !step.has(LettersMessage.SYMBOL), "yours says that it is not a letter.")
                || !evidence.expectAnswer(
                        TOO_LONG,
                        step,
                        !step.has(LettersMessage.TOO_LONG),
                        "yours takes that letter for a longer line.");
        if (isWin(step)) {
            evidence.expectAnswer(
                    WRONG, step, !step.has(LettersMessage.WRONG), "yours calls that letter wrong, and also right.");
            (isRefused
                            ? Optional.<Item>empty()
                            : evidence.expectReply(RIGHT, step, LettersMessage.RIGHT, RIGHT_AT_ONCE))
                    .ifPresent(reply -> names(RIGHT, step, reply, "letter"));
            return RIGHT;
        }
        boolean isTheClue = current()
                .clue()
                .filter(clue -> step.command().equals(clue.toString()))
                .isPresent();
        if (!isRefused && !step.has(LettersMessage.WRONG)) {
            evidence.expectReply(
                    isTheClue ? RIGHT : WRONG, step, isTheClue ? LettersMessage.RIGHT : LettersMessage.WRONG);
        }
        step.find(LettersMessage.WRONG)
                .ifPresent(reply -> evidence.forbid(
                        WRONG,
                        step,
                        !reply.value("letter").matches("|" + step.command()),
                        "yours names the letter %s.",
                        reply.value("letter")));
        return isTheClue ? RIGHT : WRONG;
    }

    private Rule answersOther(SeenStep step) {
        boolean isDigit = step.command().matches("[0-9]");
        Rule rule = isDigit ? DIGIT : SYMBOL;
        LettersMessage reply = isDigit ? LettersMessage.DIGIT : LettersMessage.SYMBOL;
        Optional<Item> other = step.findOther(reply, LettersMessage.INSULT);
        if (evidence.expect(
                rule,
                step,
                other.isEmpty() && step.asks(),
                "yours answers \"%s\".",
                other.map(Item::text).orElse(""))) {
            evidence.expectReply(rule, step, reply).ifPresent(item -> names(rule, step, item, "character"));
        }
        return rule;
    }

    private void names(Rule rule, SeenStep step, Item reply, String slot) {
        if (!reply.isReworded() || reply.values().containsKey(slot)) {
            evidence.expectValue(rule, step, reply, slot, step.command());
        }
    }

    /** Rule 5. */
    private boolean playsAgain(SeenStep step) {
        return switch (step.command()) {
            case "Y", "YES" ->
                evidence.expectAnswer(AGAIN, step, step.has(GUESS_PROMPT), "yours does not start another round.")
                        && evidence.expect(
                                AGAIN,
                                step,
                                !step.has(YES_OR_NO, LettersMessage.FAREWELL, FAREWELL_AFTER_ONE),
                                "yours starts another round, but also says something else.")
                        && opensRound(step);
            case "N", "NO" ->
                evidence.expectAnswer(
                                AGAIN, step, step.ends() && !step.has(LettersMessage.ROUND), "yours does not end.")
                        ? evidence.expect(AGAIN, step, !step.has(YES_OR_NO), "yours refuses that, and ends.")
                                && (evidence.expectMessage(FAREWELL, step, LettersMessage.FAREWELL, FAREWELL_AFTER_ONE)
                                                .isPresent()
                                        && saysFarewell(step))
                        : saysFarewell(step);
            default ->
                step.isUnasked()
                        ? !step.has(GUESS_PROMPT) || opensRound(step)
                        : evidence.expectRefusal(AGAIN, step, YES_OR_NO) || saysFarewell(step);
        };
    }

    /** The count may be that of its own last round, if those are numbered wrongly. Returns false, since the game is over. */
    private boolean saysFarewell(SeenStep step) {
        step.find(LettersMessage.FAREWELL, FAREWELL_AFTER_ONE).ifPresent(farewell -> {
            int said = farewell.number("count").orElse(1);
            evidence.expectCount(
                    FAREWELL,
                    step,
                    farewell,
                    shownNumberOf(current()).filter(shown -> shown == said).orElse(rounds.size()),
                    LettersMessage.FAREWELL,
                    FAREWELL_AFTER_ONE);
        });
        return false;
    }

    private static Optional<Integer> shownNumberOf(SeenRound round) {
        return round.opening().find(LettersMessage.ROUND).flatMap(item -> item.number("number"));
    }

    private SeenRound current() {
        return rounds.get(rounds.size() - 1);
    }

    static boolean isWin(SeenStep step) {
        return step.answers(GUESS_PROMPT) && step.has(LettersMessage.RIGHT, RIGHT_AT_ONCE, AGAIN_PROMPT);
    }
}
