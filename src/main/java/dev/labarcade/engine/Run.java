package dev.labarcade.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game at one moment. It ties a state to its rules, so that callers need not know the type of the state. */
public record Run<S>(Game<S> game, S state, Dice dice) {

    /** A run, or a file for a transcript, has at most this many commands. */
    public static final int MAX_COMMANDS = 10_000;

    static <S> Step start(Game<S> game, int seed, Options options) {
        Console console = new Console(new Dice(seed));
        return console.finish(game, game.start(options, console));
    }

    public Step apply(Command command) {
        if (isOver()) {
            throw new IllegalStateException("The game has ended and takes no command.");
        }
        Console console = new Console(dice);
        return console.finish(game, game.apply(state, command, console));
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    public Optional<String> outcome() {
        return game.outcome(state);
    }

    /** The prompt, or nothing once the game has ended. */
    public String prompt() {
        return isOver() ? "" : game.prompt(state);
    }

    /** What is being asked: the prompt's words, without its numbers. */
    public String question() {
        return prompt().replaceAll("[^A-Za-z]", "");
    }

    public Map<String, String> chosen() {
        return game.chosen(state);
    }

    public Screen screen() {
        return game.screen(state);
    }

    public String summary() {
        return game.summary(state);
    }

    public Optional<String> par() {
        return game.par(state);
    }

    public Optional<Hint> hint() {
        return isOver() ? Optional.empty() : game.hint(state);
    }

    public List<Variable> variables() {
        return game.variables(state);
    }
}
