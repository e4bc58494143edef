package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules of one game. An implementation has no mutable fields: everything that changes during play is in the state.
 *
 * @param <S> the type of the game's state, which must be immutable and must not grow with the number of commands
 */
public interface Game<S> {

    /** Returns the game's id, and the title, tagline and picture that the menu shows. */
    GameInfo about();

    /** Returns the default text of the game's messages. */
    Wording wording();

    /** Returns the options that a player may choose before the game starts. */
    default List<Option> options() {
        return List.of();
    }

    /** Returns whether the seed affects the game when it is played with these options. */
    default boolean usesSeed(Options options) {
        return true;
    }

    /**
     * Returns whether these options make the game print its own answer, such as the secret letter. Winning is then
     * trivial, so the score never counts as a best score.
     */
    default boolean showsAnswer(Options options) {
        return false;
    }

    /** Returns a few sentences that explain how to play with these options. */
    List<String> howToPlay(Options options);

    /** Returns the options of this game's daily puzzle, or empty if the game has no daily puzzle. */
    default Optional<Map<String, String>> dailyOptions() {
        return Optional.empty();
    }

    /** Returns a harder set of options to suggest to the player, or empty if the game has none to suggest. */
    default Optional<SuggestedOptions> harder(Options options) {
        return Optional.empty();
    }

    /**
     * Returns the options that the player chose by answering a prompt, such as the size of the treasure field. A link
     * that lets someone else play the same game must include these options.
     */
    default Map<String, String> chosen(S state) {
        return Map.of();
    }

    /** Prints the game's opening text, such as its title, and returns the initial state. */
    S start(Options options, Console console);

    /** Prints the reply to a command and returns the next state. This is never called after the game has ended. */
    S apply(S state, Command command, Console console);

    /** Returns the prompt for the next command. This is never called after the game has ended. */
    FormattedMessage prompt(S state, Wording wording);

    /** Returns a sentence that says how the game ended, or empty if the game has not ended. */
    Optional<String> outcome(S state);

    /** Returns the board, description and buttons that the web page shows for this state. */
    Screen screen(S state, Wording wording);

    /** Returns the screen to show just after a hint. A game can override this to mark the hint on its board. */
    default Screen screenWithHint(S state, Wording wording) {
        return screen(state, wording);
    }

    /**
     * Returns a small picture to show beside the game's messages and on the end screen, if the game has one. The
     * picture must stay the same until the prompt or the score changes, because the page does not redraw it after every
     * move.
     */
    default Optional<Board> portrait(S state) {
        return Optional.empty();
    }

    /** Returns one short line that describes the player's progress. The line must not reveal the game's answer. */
    String summary(S state);

    /** Returns the unit of the game's score, such as tries, or empty if the game has no goal and so no score. */
    default Optional<ScoreUnit> unit() {
        return Optional.empty();
    }

    /**
     * Returns the score, such as the number of tries that the player needed, or empty if the goal has not been reached.
     * Commands after the goal must not change the score.
     */
    default Optional<Integer> score(S state) {
        return Optional.empty();
    }

    /**
     * Returns the name of the scored part of the game, once the player has moved past that part. Otherwise returns
     * empty. For example, only the first round of the letter game is scored, so that game returns "Round 1" from the
     * second round on.
     */
    default Optional<String> earlierScoredPart(S state) {
        return Optional.empty();
    }

    /** Returns par, the score that good play always achieves, or empty if the game has no par in this state. */
    default Optional<Integer> par(S state) {
        return Optional.empty();
    }

    /** Returns advice on the next command, or empty if there is none. This is never called after the game has ended. */
    default Optional<Hint> hint(S state) {
        return Optional.empty();
    }

    /**
     * Returns what the player can deduce from the game's replies so far. The review page uses the result to show what
     * each move achieved.
     *
     * <p>Overriding this method gives the game a review page. That page also shows the target score, so the game must
     * provide {@link #par}. The page builds a model solution by playing each hint's {@link Hint#command command}, so
     * following the game's hints must always reach the goal.
     */
    default Optional<PlayerKnowledge> knowledge(S state) {
        return Optional.empty();
    }

    /** Returns the variables that a student's program would hold in this state, named as in the assignment. */
    List<StateVariable> variables(S state);
}
