package dev.labarcade.games.letters;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Variable;
import java.util.List;
import java.util.Optional;

/** The rules of Guess My Letter. */
public final class Letters implements Game<Match> {

    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    private static final int PATIENCE = 25;
    private static final int CLOSE = 3;

    private static final Option CLUE = Option.oneOf("clue", "Clue", "on", "off");

    private static final About ABOUT = new About(
            "letters",
            "Guess My Letter",
            "A very polite AI has picked a letter. How soon can you find it?",
            LettersArt.picture());

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                "Guess a letter, and the AI says whether its own comes before or after it.",
                "Every single character uses a turn, even a digit or a repeat.",
                options.get(CLUE).equals("on")
                        ? "The AI lets its secret slip as each round opens. For a real contest, switch the clue off."
                        : "The clue is off, so only its answers can help you.");
    }

    @Override
    public List<Option> options() {
        return List.of(CLUE);
    }

    @Override
    public Match start(Options options, Console console) {
        console.print(ABOUT.title());
        say(console, "Hello, human! Let us play.");
        return openRound(1, options.get(CLUE).equals("on"), console);
    }

    private static Match openRound(int number, boolean clue, Console console) {
        int index = console.drawSecret(ALPHABET.length(), "Letter, with A as 0");
        char secret = (char) ('A' + index);
        say(
                console,
                "Round " + number + ". ..." + (clue ? ALPHABET.replace(ALPHABET.charAt(index), secret) : ALPHABET)
                        + "...");
        say(console, "I have picked a secret letter.");
        return new Match(clue, Round.opening(number, secret), Mood.FRIENDLY, false);
    }

    @Override
    public Match apply(Match match, Command command, Console console) {
        if (match.round().isWon()) {
            return playAgain(match, command, console);
        }
        if (command.length() > 1) {
            say(console, "One character at a time, please.");
            return match;
        }
        char first = command.capitals().charAt(0);
        Match next = first >= 'A' && first <= 'Z' ? guess(match, first, console) : notALetter(match, command, console);
        if (next.round().turns() <= PATIENCE) {
            return next;
        }
        say(console, "With the greatest respect, my toaster finds letters faster.");
        return next.with(next.round(), Mood.BORED);
    }

    private static Match guess(Match match, char letter, Console console) {
        Round round = match.round().guess(letter);
        if (round.isWon()) {
            say(console, "Yes, it was " + letter + "! You took " + round.turnsTaken() + "!");
            return match.with(round, Mood.AMAZED);
        }
        say(console, "No, my letter comes " + (round.secret() < letter ? "before " : "after ") + letter + ".");
        return match.with(round, round.lettersLeft() <= CLOSE ? Mood.NERVOUS : Mood.SMUG);
    }

    private static Match notALetter(Match match, Command command, Console console) {
        boolean digit = command.text().matches("[0-9]");
        say(
                console,
                command.text()
                        + (digit
                                ? " is a digit. I only think of letters."
                                : " is not a letter from A to Z, nor a digit."));
        return match.with(match.round().wasteTurn(), Mood.PUZZLED);
    }

    private static Match playAgain(Match match, Command command, Console console) {
        return switch (command.capitals()) {
            case "Y", "YES" -> openRound(match.round().number() + 1, match.clue(), console);
            case "N", "NO" -> {
                say(console, "Thanks for playing " + match.roundsPlayed() + " with me!");
                yield match.ended();
            }
            default -> {
                say(console, "Please answer y or n.");
                yield match;
            }
        };
    }

    private static void say(Console console, String words) {
        console.print("AI: " + words);
    }

    @Override
    public String prompt(Match match) {
        Round round = match.round();
        return round.isWon() ? "Play again (y/n)? " : "Turn " + (round.turns() + 1) + ". Your guess? ";
    }

    @Override
    public Optional<String> outcome(Match match) {
        return match.over()
                ? Optional.of("You played " + match.roundsPlayed() + ", and found the last letter in "
                        + match.round().turnsTaken() + ".")
                : Optional.empty();
    }

    @Override
    public Screen screen(Match match) {
        return LettersScreen.of(match);
    }

    @Override
    public String summary(Match match) {
        Round round = match.round();
        return "Round " + round.number()
                + (round.isWon() ? ", found in " + round.turnsTaken() : ", turn " + (round.turns() + 1));
    }

    @Override
    public Optional<String> par(Match match) {
        return match.clue() ? Optional.empty() : Optional.of("5 turns");
    }

    /** The hint is given only what the player has been told, so it cannot give the secret away. */
    @Override
    public Optional<Hint> hint(Match match) {
        Round round = match.round();
        return round.isWon() ? Optional.empty() : Optional.of(new Halving(round.first(), round.last()));
    }

    @Override
    public List<Variable> variables(Match match) {
        Round round = match.round();
        return List.of(
                Variable.of("round", round.number()),
                Variable.secret("secret", round.secret()),
                Variable.of("turns", round.turns()),
                Variable.of("guessed", round.isWon()));
    }

    @Override
    public Assignment assignment() {
        return LettersAssignment.write();
    }
}
