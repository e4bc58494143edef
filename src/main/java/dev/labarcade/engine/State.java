package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A snapshot of a game in play. Each game stores its data in a class of its own, and {@code value} is an instance of
 * that class. This record pairs the data with the game's rules, so that callers need not know the class.
 */
public record State<S>(Game<S> game, Wording wording, S value, Dice dice) {

    static <S> Step opening(Game<S> game, Setup setup) {
        Console console = new Console(setup.wording(), new Dice(setup.seed()));
        return console.collect(0, null, game, game.start(setup.options(), console));
    }

    /** Plays a command and returns the resulting step, numbered {@code number}. The game must not have ended. */
    public Step apply(int number, Command command) {
        if (isOver()) {
            throw new IllegalStateException("The game has ended and takes no command.");
        }
        Console console = new Console(wording, dice);
        return console.collect(number, new Step.Input(this, command), game, game.apply(value, command, console));
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    /**
     * Returns whether the player has reached the goal. For a game without a goal, returns whether the game has ended.
     */
    public boolean isDone() {
        return game.unit().isPresent() ? score().isPresent() : isOver();
    }

    /**
     * Returns true once the player has reached the goal, even if the game lets them play on. Also returns true once the
     * game has ended, for example because the player quit.
     */
    public boolean isFinished() {
        return isDone() || isOver();
    }

    public Optional<String> outcome() {
        return game.outcome(value);
    }

    /** Returns the current prompt, or empty if the game has ended. */
    public Optional<FormattedMessage> asked() {
        return isOver() ? Optional.empty() : Optional.of(game.prompt(value, wording));
    }

    /** Returns the prompt as it is printed, with its trailing space, or an empty string if the game has ended. */
    public String prompt() {
        return asked().map(phrase -> phrase.text() + " ").orElse("");
    }

    /**
     * Returns the message key of the current prompt, or an empty string if the game has ended. Unlike the prompt's
     * text, the key does not depend on values such as the turn number.
     */
    public String question() {
        return asked().map(FormattedMessage::key).orElse("");
    }

    public Map<String, String> chosen() {
        return game.chosen(value);
    }

    public Screen screen() {
        return game.screen(value, wording);
    }

    public Screen screenWithHint() {
        return game.screenWithHint(value, wording);
    }

    public Optional<Board> portrait() {
        return game.portrait(value);
    }

    public String summary() {
        return game.summary(value);
    }

    public Optional<Integer> score() {
        return game.score(value);
    }

    public Optional<String> earlierScoredPart() {
        return game.earlierScoredPart(value);
    }

    public Optional<Integer> par() {
        return game.par(value);
    }

    public Optional<Hint> hint() {
        return isOver() ? Optional.empty() : game.hint(value);
    }

    public Optional<PlayerKnowledge> knowledge() {
        return game.knowledge(value);
    }

    public List<StateVariable> variables() {
        return game.variables(value);
    }
}
