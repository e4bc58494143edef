package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules of one game. A game keeps nothing itself: all that changes is in its state.
 *
 * @param <S> the game's state, immutable and of a size that does not grow with the length of the run
 */
public interface Game<S> {

    /** How the game introduces itself. */
    GameInfo about();

    /** The text of its messages. */
    Wording wording();

    /** What a player may choose before the game starts. */
    default List<Option> options() {
        return List.of();
    }

    /** Whether the seed makes any difference with these options. */
    default boolean usesSeed(Options options) {
        return true;
    }

    /** Returns whether the game prints its own answer with these options. Its score is then no best. */
    default boolean showsAnswer(Options options) {
        return false;
    }

    /** How to play with these options, in a few sentences. */
    List<String> howToPlay(Options options);

    /** The options of its puzzle of the day, if it makes one. */
    default Optional<Map<String, String>> dailyOptions() {
        return Optional.empty();
    }

    /** A harder game for someone who has finished one with these options. */
    default Optional<SuggestedVariant> harder(Options options) {
        return Optional.empty();
    }

    /** The options that the player has since chosen at a prompt. A link to the same game needs them too. */
    default Map<String, String> chosen(S state) {
        return Map.of();
    }

    /** Prints the opening and returns the first state. */
    S start(Options options, Console console);

    /** Prints the reply to a command and returns the next state. Never called once there is an outcome. */
    S apply(S state, Command command, Console console);

    /** The question that the next command answers. Never called once there is an outcome. */
    FormattedMessage prompt(S state, Wording wording);

    /** How the game ended, in a sentence, or empty while it goes on. */
    Optional<String> outcome(S state);

    /** What the page shows. */
    Screen screen(S state, Wording wording);

    /** Returns what the page shows just after a hint, which may be marked on the board. */
    default Screen screenWithHint(S state, Wording wording) {
        return screen(state, wording);
    }

    /** A small picture beside the dialogue and on the end screen. It may change only with the question or the score. */
    default Optional<Board> portrait(S state) {
        return Optional.empty();
    }

    /** The progress so far in one short line that gives no secret away. */
    String summary(S state);

    /** What its score counts, if it has a goal. */
    default Optional<ScoreUnit> unit() {
        return Optional.empty();
    }

    /** How many of those the goal took, once it is reached. Later commands do not change that. */
    default Optional<Integer> score(S state) {
        return Optional.empty();
    }

    /** Returns who or what the score belongs to, as the subject of a sentence such as "You took 3 tries." */
    default String scorer(S state) {
        return "You";
    }

    /** The score that good play always reaches, where there is one. */
    default Optional<Integer> par(S state) {
        return Optional.empty();
    }

    /** Advice on the next command, where the game has any. Never called once there is an outcome. */
    default Optional<Hint> hint(S state) {
        return Optional.empty();
    }

    /**
     * Returns what the player can work out so far, for the review. A game that has this needs a par, and hints that name
     * their commands and reach the goal.
     */
    default Optional<PlayerKnowledge> knowledge(S state) {
        return Optional.empty();
    }

    /** What a student's program would hold now, under the names that the assignment uses. */
    List<Variable> variables(S state);
}
