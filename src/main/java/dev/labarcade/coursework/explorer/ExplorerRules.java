package dev.labarcade.coursework.explorer;

import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;
import static dev.labarcade.games.explorer.ExplorerMessage.PROMPT;
import static dev.labarcade.games.explorer.ExplorerMessage.TITLE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Defines the rules of Hidden Treasure Explorer. An instance checks that the program understood each command in one
 * test run.
 */
final class ExplorerRules {
    static final int SEED_THAT_DRAWS_THE_START = 69;

    private static final String TO_THE_GEMSTONES = "Type e, s and s.";
    static final Rule OPENING = new Rule(
            "opening",
            "The game opens with its title, and asks which way from (0, 0).",
            "Copy it from its first line.");
    static final Rule QUIT = new Rule("quit", "Q says farewell and ends the game.", "Type q.");
    static final Rule MOVES =
            new Rule("moves", "N and S change y, E and W change x, and the prompt shows both.", "Type n, e, s and w.");
    static final Rule REFUSAL = new Rule(
            "refusal", "Any other command is refused, and changes nothing. The right ones are not refused.", "Type x.");
    static final Rule EDGE = new Rule(
            "edge",
            "A step beyond -10 or 10, and no other, leaves the player in place with a warning that names the direction.",
            "Type n eleven times.");
    static final Rule TREASURES = new Rule(
            "treasures",
            "Each treasure is announced whenever a step leads to its position in the prompt, and nowhere else.",
            TO_THE_GEMSTONES);
    static final Rule BOXES =
            new Rule("boxes", "A warning is in a box of lines, and a treasure in a box of stars.", TO_THE_GEMSTONES);
    static final Rule COUNT =
            new Rule("count", "The farewell counts each treasure found once.", "Type e, s, s, n, s and q.");
    static final Rule ALL_FIVE = new Rule(
            "all-five",
            "Finding the last of the five is announced then and only then, and the game goes on.",
            "Walk to all five treasures.");
    static final Rule DISTANCE = new Rule(
            "distance",
            "The start and each step tell the steps to the nearest treasure not yet found.",
            "Start it with a seed, and walk to a treasure.");
    static final Rule REDRAW = new Rule(
            "redraw",
            "The treasures are where the seed puts them even if it draws the start, or a cell twice.",
            "Start it with seed=" + SEED_THAT_DRAWS_THE_START + ", and walk to all five treasures.");

    /**
     * The rules that are tested by moving around the world. If an unrecognised line of output stops the checker partway
     * through a game, these rules are marked as impossible to judge.
     */
    private static final List<Rule> TESTED_BY_WALKING =
            List.of(QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE, DISTANCE, REDRAW, Rule.DICE);

    private final ObservedGame game;
    private final World world;
    private final Evidence evidence;
    private final boolean drawsBoxes;
    private final List<ObservedWalk.Move> moves = new ArrayList<>();
    private Position here = Position.START;
    private @Nullable ObservedStep farewell;

    /**
     * Creates the checks for one test run.
     *
     * @param drawsBoxes whether the program printed a box around a treasure message in any test run
     */
    ExplorerRules(ObservedGame game, boolean drawsBoxes, Evidence evidence) {
        this.game = game;
        this.world = ExplorerCases.worldOf(game.setup());
        this.drawsBoxes = drawsBoxes;
        this.evidence = evidence;
    }

    /** Returns the rules in the order in which a student would implement them. */
    static List<Rule> of(boolean isRandom) {
        List<Rule> rules =
                new ArrayList<>(List.of(OPENING, QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE));
        rules.addAll(isRandom ? List.of(DISTANCE, REDRAW) : List.of());
        return rules;
    }

    ObservedWalk walk() {
        return new ObservedWalk(game, world, moves, Optional.ofNullable(farewell));
    }

    /** Checks one step: either the game's opening or the reply to a command. Steps must be checked in order. */
    void check(ObservedStep step) {
        Optional<Direction> way = Direction.of(step.command());
        if (step.isOpening()) {
            checkOpening(step);
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_WALKING);
        } else if (way.isPresent()) {
            checkDirection(step, way.get());
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_WALKING);
        } else if (step.command().equals("Q")) {
            farewell = step;
            checkQuit(step);
            evidence.markUnknownIfOutOfSync(step, List.of(REFUSAL, COUNT));
        } else {
            checkRefusal(step);
            evidence.markUnknownIfOutOfSync(step, List.of(REFUSAL));
        }
    }

    private void checkOpening(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectFirst(OPENING, TITLE);
        check.expectPrompt(OPENING, "the program does not ask which way.", PROMPT);
        check.expectValue(OPENING, PROMPT, "x", 0);
        check.expectValue(OPENING, PROMPT, "y", 0);
        here = positionIn(step).orElse(here);
    }

    private void checkQuit(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectQuit(QUIT, REFUSAL, ExplorerMessage.REFUSAL);
        if (evidence.isOutOfSyncAt(step)) {
            return;
        }
        check.expectFarewell(QUIT, FAREWELL);
        check.forbidMessage(QUIT, "the program announces a treasure as it ends.", FOUND);
        check.forbidMessage(QUIT, "the program warns of the edge as it ends.", ExplorerMessage.EDGE);
    }

    private void checkRefusal(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        String command = step.command();
        Position now = positionIn(step).orElse(here);
        Optional<Direction> firstLetter = command.isEmpty() ? Optional.empty() : Direction.of(command.substring(0, 1));
        boolean walksThatWay =
                firstLetter.isPresent() && here.step(firstLetter.get()).equals(now);
        check.expectWholeLineRead(REFUSAL, walksThatWay);
        check.expectRefusal(REFUSAL, ExplorerMessage.REFUSAL);
        check.expectUnderstood(REFUSAL, now.equals(here), "the player moves to %s, and should stay.", now.text());
        check.expectUnderstood(
                REFUSAL,
                step.boards().isEmpty() || !evidence.of(step).hasUnrecognisedLine(),
                "the program prints a box.");
        here = now;
    }

    /**
     * Checks that the program responds to a direction, and stores the move. {@link MoveRules} checks whether the move
     * leads to the right place.
     */
    private void checkDirection(ObservedStep step, Direction way) {
        StepAssertions check = evidence.at(step);
        Position target = here.step(way);
        boolean isTurnedBack = step.has(ExplorerMessage.EDGE) || !target.isInTheWorld();
        Position now = positionIn(step).orElse(isTurnedBack ? here : target);
        boolean hasMoved = !now.equals(here);
        List<OutputItem> own = hasMoved && OwnTreasureMessageFinder.mayLieAt(world, now)
                ? OwnTreasureMessageFinder.in(step, drawsBoxes)
                : List.of();
        if (!own.isEmpty()) {
            evidence.of(step).leaveToStudent(own);
        }
        Rule promptRule = ruleBrokenByEnding(step, target, !own.isEmpty());
        check.expectPrompt(promptRule, "the program does not go on.", PROMPT);
        check.expectUnderstood(QUIT, !step.has(FAREWELL), "the program says farewell, and goes on.");
        boolean mayWarnOfEdge = step.has(ExplorerMessage.EDGE) || !step.boards().isEmpty();
        if (hasMoved) {
            check.forbidMessage(REFUSAL, "the program refuses a direction that it takes.", ExplorerMessage.REFUSAL);
        } else if (target.isInTheWorld() && !mayWarnOfEdge) {
            check.expectUnderstood(MOVES, false, "the player stays at %s.", here.text());
        }
        boolean isJudged = !evidence.isOutOfSyncAt(step)
                || (step.ends() && !evidence.of(step).hasUnrecognisedLine());
        if (isJudged) {
            moves.add(new ObservedWalk.Move(step, world, way, here, now, own));
        }
        here = now;
    }

    /** Returns the rule that fails if the program exits too early, just after a move to {@code target}. */
    private Rule ruleBrokenByEnding(ObservedStep step, Position target, boolean hasOwnTreasure) {
        if (step.has(FOUND_ALL)) {
            return ALL_FIVE;
        }
        if (step.has(FOUND) || hasOwnTreasure || world.treasureAt(target).isPresent()) {
            return TREASURES;
        }
        return target.isInTheWorld() ? MOVES : EDGE;
    }

    /** Returns the position that the step's prompt shows, or an empty result if the prompt shows no position. */
    private static Optional<Position> positionIn(ObservedStep step) {
        Optional<Integer> x = step.prompt().flatMap(prompt -> prompt.number("x"));
        Optional<Integer> y = step.prompt().flatMap(prompt -> prompt.number("y"));
        return x.isPresent() && y.isPresent() ? Optional.of(new Position(x.get(), y.get())) : Optional.empty();
    }
}
