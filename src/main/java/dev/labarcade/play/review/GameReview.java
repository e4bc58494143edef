package dev.labarcade.play.review;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.PlayerKnowledge;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An analysis of how much each move of a game told the player, up to the move that reached the goal.
 *
 * @param isCutShort whether the game was so long that only its first moves are reviewed
 */
public record GameReview(List<Line> lines, boolean isCutShort) {

    private static final int MAX_COMMANDS = 1_000;
    private static final int MAX_SQUARES = 20;
    private static final int SQUARES_PER_ROW = 10;

    /**
     * What a move achieved for the player. Each effect has a coloured square, which stands for the move in
     * {@link GameReview#picture}.
     */
    public enum Effect {
        FOUND("🟩"),
        RULED_OUT("🟨"),
        /**
         * The move gave a clue about a different target. For example, the game gives clues about the nearest treasure,
         * and the move took the player closer to another treasure.
         */
        OTHER_LEAD("🟨"),
        CLOSER("🟦"),
        NOTHING("⬛");

        private final String square;

        Effect(String square) {
            this.square = square;
        }

        public String square() {
            return square;
        }

        private static Effect between(PlayerKnowledge before, PlayerKnowledge after) {
            if (after.found() > before.found()) {
                return FOUND;
            }
            if (!after.possibilities().equals(before.possibilities())) {
                return before.possibilities().containsAll(after.possibilities()) ? RULED_OUT : OTHER_LEAD;
            }
            return after.stepsAway() < before.stepsAway() ? CLOSER : NOTHING;
        }
    }

    /**
     * The review of one move. The player is searching for something hidden, such as a letter or a treasure.
     *
     * @param step the move's number in the replay
     * @param before how many candidates, such as letters or places, were still possible before the move
     * @param after how many candidates were still possible after the move
     * @param advice the command that a hint would have suggested
     */
    public record Line(int step, String command, int before, int after, Effect effect, String advice) {}

    public static GameReview of(Run run) {
        List<Line> lines = new ArrayList<>();
        int commands = Math.min(MAX_COMMANDS, run.commands().size());
        Step last = run.upTo(commands).play(step -> lineFor(step).ifPresent(lines::add));
        return new GameReview(lines, !last.state().isFinished());
    }

    /**
     * Returns the review of one command. Returns empty if there is nothing to review, for example because the game
     * refused the command or the player gave up.
     */
    private static Optional<Line> lineFor(Step step) {
        Step.Input input = step.input();
        if (input == null) {
            return Optional.empty();
        }
        State<?> before = input.before();
        State<?> after = step.state();
        boolean gaveUp = after.isOver() && !after.isDone();
        if (before.isDone() || before.equals(after) || gaveUp) {
            return Optional.empty();
        }
        PlayerKnowledge knownBefore = before.knowledge().orElse(null);
        if (knownBefore == null) {
            return Optional.empty();
        }
        PlayerKnowledge knownAfter = after.knowledge().orElseThrow();
        Effect effect = Effect.between(knownBefore, knownAfter);
        int possibleBefore = knownBefore.possibilities().size();
        int possibleAfter =
                effect == Effect.FOUND ? 1 : knownAfter.possibilities().size();
        String advice = adviceFor(before).capitals();
        return Optional.of(
                new Line(step.number(), input.command().capitals(), possibleBefore, possibleAfter, effect, advice));
    }

    /**
     * Returns the run of a player who follows the hint on every move. The run's score meets or beats the game's target
     * score (par).
     */
    public static Run byTheHints(Setup setup) {
        List<Command> commands = new ArrayList<>();
        Step step = setup.start();
        while (!step.state().isDone()) {
            Command command = adviceFor(step.state());
            commands.add(command);
            step = step.then(command);
        }
        return new Run(setup, commands);
    }

    private static Command adviceFor(State<?> state) {
        return state.hint().flatMap(Hint::command).orElseThrow();
    }

    public int wastedMoves() {
        return Collections.frequency(effects(), Effect.NOTHING);
    }

    /**
     * Returns a picture with a coloured square for each move, which can be shared without revealing the answer. In a
     * long game, each square stands for several moves.
     */
    public String picture() {
        List<Effect> effects = effects();
        int squares = Math.min(MAX_SQUARES, effects.size());
        StringBuilder picture = new StringBuilder();
        for (int i = 0; i < squares; i++) {
            if (i > 0 && i % SQUARES_PER_ROW == 0) {
                picture.append('\n');
            }
            List<Effect> moves = effects.subList(i * effects.size() / squares, (i + 1) * effects.size() / squares);
            Effect commonest =
                    Collections.max(moves, Comparator.comparingInt(effect -> Collections.frequency(moves, effect)));
            picture.append((moves.contains(Effect.FOUND) ? Effect.FOUND : commonest).square());
        }
        return picture.toString();
    }

    private List<Effect> effects() {
        return lines.stream().map(Line::effect).toList();
    }
}
