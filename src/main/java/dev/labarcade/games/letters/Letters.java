package dev.labarcade.games.letters;

import static dev.labarcade.games.letters.LettersMessage.AGAIN_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.DIGIT;
import static dev.labarcade.games.letters.LettersMessage.FAREWELL;
import static dev.labarcade.games.letters.LettersMessage.FAREWELL_AFTER_ONE;
import static dev.labarcade.games.letters.LettersMessage.GREETING;
import static dev.labarcade.games.letters.LettersMessage.GUESS_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.INSULT;
import static dev.labarcade.games.letters.LettersMessage.PICKED;
import static dev.labarcade.games.letters.LettersMessage.RIGHT;
import static dev.labarcade.games.letters.LettersMessage.RIGHT_AT_ONCE;
import static dev.labarcade.games.letters.LettersMessage.ROUND;
import static dev.labarcade.games.letters.LettersMessage.SYMBOL;
import static dev.labarcade.games.letters.LettersMessage.TITLE;
import static dev.labarcade.games.letters.LettersMessage.TOO_LONG;
import static dev.labarcade.games.letters.LettersMessage.WRONG;
import static dev.labarcade.games.letters.LettersMessage.YES_OR_NO;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.PlayerKnowledge;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.SuggestedOptions;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules of Guess My Letter. */
public final class Letters implements Game<LettersState> {

    public static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";

    /** The number of turns in a round after which the AI starts to insult the player. */
    public static final int PATIENCE = 25;

    /** The AI looks nervous when this many letters or fewer are still possible. */
    private static final int FEW_LETTERS = 3;

    private static final ScoreUnit TURNS = new ScoreUnit("turn", "turns");
    public static final Option CLUE =
            Option.oneOf("clue", "Clue", "on", "off").inWords("with the answer shown", "without the clue");

    private static final Map<String, String> NO_CLUE = Map.of(CLUE.name(), "off");
    private static final Wording WORDING = Wording.of("letters");
    private static final GameInfo ABOUT = new GameInfo(
            "letters",
            "Guess My Letter",
            "A very polite AI has picked a letter. How soon can you find it?",
            LettersArt.picture());

    @Override
    public GameInfo about() {
        return ABOUT;
    }

    @Override
    public Wording wording() {
        return WORDING;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                "Guess a letter, and the AI says whether its own comes before or after it.",
                "Every single character uses a turn, even a digit or a repeat. Your first round is your score.",
                "After a round, type y or n and press Enter.",
                showsAnswer(options)
                        ? "The AI lets its secret slip as each round opens. For a real contest, play without the clue."
                        : "The clue is off, so only its answers can help you.");
    }

    @Override
    public List<Option> options() {
        return List.of(CLUE);
    }

    @Override
    public boolean showsAnswer(Options options) {
        return options.get(CLUE).equals("on");
    }

    @Override
    public Optional<Map<String, String>> dailyOptions() {
        return Optional.of(NO_CLUE);
    }

    @Override
    public Optional<SuggestedOptions> harder(Options options) {
        return showsAnswer(options)
                ? Optional.of(new SuggestedOptions(
                        "Play without the clue", NO_CLUE, "The AI prints its own answer, as the assignment asks."))
                : Optional.empty();
    }

    @Override
    public LettersState start(Options options, Console console) {
        console.say(TITLE);
        console.say(GREETING);
        boolean clue = showsAnswer(options);
        return new LettersState(clue, openRound(1, clue, console), OpponentMood.FRIENDLY, Optional.empty(), false);
    }

    private static Round openRound(int number, boolean clue, Console console) {
        int index = console.drawSecret(ALPHABET.length(), "Letter, with A as 0");
        char secret = (char) ('A' + index);
        console.say(ROUND, number, clue ? ALPHABET.replace(ALPHABET.charAt(index), secret) : ALPHABET);
        console.say(PICKED);
        return Round.opening(number, secret);
    }

    @Override
    public LettersState apply(LettersState state, Command command, Console console) {
        if (state.round().isWon()) {
            return playAgain(state, command, console);
        }
        if (command.length() > 1) {
            console.say(TOO_LONG);
            return state;
        }
        char typed = command.capitals().charAt(0);
        boolean isLetter = typed >= 'A' && typed <= 'Z';
        LettersState next = isLetter ? guess(state, typed, console) : notALetter(state, command, console);
        if (next.round().turns() <= PATIENCE) {
            return next;
        }
        console.say(INSULT);
        return next.with(next.round(), OpponentMood.BORED);
    }

    private static LettersState guess(LettersState state, char letter, Console console) {
        Round round = state.round().guess(letter);
        if (!round.isWon()) {
            console.say(WRONG, round.secret() < letter ? AlphabetSide.BEFORE : AlphabetSide.AFTER, letter);
            return state.with(round, round.lettersLeft() <= FEW_LETTERS ? OpponentMood.NERVOUS : OpponentMood.SMUG);
        }
        if (round.turns() == 1) {
            console.say(RIGHT_AT_ONCE, letter);
        } else {
            console.say(RIGHT, letter, round.turns());
        }
        return state.with(round, OpponentMood.AMAZED);
    }

    private static LettersState notALetter(LettersState state, Command command, Console console) {
        console.say(command.text().matches("[0-9]") ? DIGIT : SYMBOL, command.text());
        return state.with(state.round().wasteTurn(), OpponentMood.PUZZLED);
    }

    private static LettersState playAgain(LettersState state, Command command, Console console) {
        return switch (command.capitals()) {
            case "Y", "YES" ->
                state.with(openRound(state.round().number() + 1, state.clue(), console), OpponentMood.FRIENDLY);
            case "N", "NO" -> end(state, console);
            default -> {
                console.say(YES_OR_NO);
                yield state;
            }
        };
    }

    private static LettersState end(LettersState state, Console console) {
        if (state.round().number() == 1) {
            console.say(FAREWELL_AFTER_ONE);
        } else {
            console.say(FAREWELL, state.round().number());
        }
        return state.ended();
    }

    @Override
    public FormattedMessage prompt(LettersState state, Wording wording) {
        Round round = state.round();
        return round.isWon() ? wording.phrase(AGAIN_PROMPT) : wording.phrase(GUESS_PROMPT, round.turns() + 1);
    }

    @Override
    public Optional<String> outcome(LettersState state) {
        return state.over()
                ? Optional.of("You played " + state.roundsPlayed() + ", and found the first letter in "
                        + TURNS.count(state.score().orElseThrow()) + ".")
                : Optional.empty();
    }

    @Override
    public Screen screen(LettersState state, Wording wording) {
        return LettersScreen.of(state);
    }

    @Override
    public Optional<Board> portrait(LettersState state) {
        Round round = state.round();
        if (!round.isWon()) {
            return Optional.empty();
        }
        // Only round 1 counts for the score, and the end screen shows that score beside the trophy. The trophy normally
        // has the secret letter on it. If the game ended in a later round, that round's letter would not belong with
        // the score, so a star replaces the letter.
        boolean endedInALaterRound = state.over() && round.number() > 1;
        return Optional.of(LettersArt.cup(endedInALaterRound ? '*' : round.secret()));
    }

    @Override
    public String summary(LettersState state) {
        Round round = state.round();
        String first = round.number() > 1
                ? " (round 1 took " + TURNS.count(state.score().orElseThrow()) + ")"
                : "";
        return "Round " + round.number()
                + (round.isWon() ? ", found in " + round.turnsTaken() : ", turn " + (round.turns() + 1)) + first;
    }

    @Override
    public Optional<ScoreUnit> unit() {
        return Optional.of(TURNS);
    }

    @Override
    public Optional<Integer> score(LettersState state) {
        return state.score();
    }

    @Override
    public Optional<String> earlierScoredPart(LettersState state) {
        return state.round().number() == 1 ? Optional.empty() : Optional.of("Round 1");
    }

    /**
     * Returns the par, the score that a good player should reach. It is five turns, because a binary search of 26
     * letters never needs more. There is no par if the clue option is on, since the clue gives the letter away.
     */
    @Override
    public Optional<Integer> par(LettersState state) {
        return state.clue() ? Optional.empty() : Optional.of(5);
    }

    /**
     * Returns a hint, or empty if the round is won. The hint uses only what the player has been told, so it cannot
     * reveal the secret letter.
     */
    @Override
    public Optional<Hint> hint(LettersState state) {
        Round round = state.round();
        return round.isWon() ? Optional.empty() : Optional.of(new HalvingHint(round.first(), round.last()));
    }

    @Override
    public Optional<PlayerKnowledge> knowledge(LettersState state) {
        if (state.clue()) {
            return Optional.empty();
        }
        Round round = state.round();
        Set<String> letters = Set.of(
                ALPHABET.substring(round.first() - 'A', round.last() - 'A' + 1).split(""));
        return Optional.of(
                new PlayerKnowledge("letters that the AI could have picked", letters, round.isWon() ? 1 : 0, 0));
    }

    @Override
    public List<StateVariable> variables(LettersState state) {
        Round round = state.round();
        return List.of(
                StateVariable.of("round", round.number()),
                StateVariable.secret("secret", round.secret()),
                StateVariable.of("turns", round.turns()),
                StateVariable.of("guessed", round.isWon()));
    }
}
