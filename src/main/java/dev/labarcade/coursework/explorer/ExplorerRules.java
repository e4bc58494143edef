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
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of the explorer, and the checks that one game takes each command for what it is. */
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

    /** The rules that cannot be seen in full if a game is lost on its way. */
    private static final List<Rule> OF_WALKING =
            List.of(QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE, DISTANCE, REDRAW, Rule.DICE);

    private final ObservedGame game;
    private final World world;
    private final Evidence evidence;
    private final boolean drawsBoxes;
    private final List<ObservedWalk.Move> moves = new ArrayList<>();
    private Position here = Position.START;

    /**
     * Judges one game.
     *
     * @param drawsBoxes whether the program has put a treasure in a box in any of its games
     */
    ExplorerRules(ObservedGame game, boolean drawsBoxes, Evidence evidence) {
        this.game = game;
        this.world = ExplorerCases.worldOf(game.setup());
        this.drawsBoxes = drawsBoxes;
        this.evidence = evidence;
    }

    /** Returns the rules in the order of work. */
    static List<Rule> of(boolean isRandom) {
        List<Rule> rules =
                new ArrayList<>(List.of(OPENING, QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE));
        rules.addAll(isRandom ? List.of(DISTANCE, REDRAW) : List.of());
        return rules;
    }

    /** Returns the game as far as it can be followed. */
    ObservedWalk follow() {
        evidence.follow(game, this::check);
        List<ObservedStep> steps = evidence.followed(game);
        ObservedStep last = steps.get(steps.size() - 1);
        return new ObservedWalk(game, world, moves, last.command().equals("Q") ? Optional.of(last) : Optional.empty());
    }

    /** Returns the rules that cannot be seen in full if the game is lost at this step. */
    private List<Rule> check(ObservedStep step) {
        Optional<Direction> way = Direction.of(step.command());
        if (step.isOpening()) {
            opens(step);
        } else if (way.isPresent()) {
            walks(step, way.get());
        } else if (step.command().equals("Q")) {
            quits(step);
            return List.of(REFUSAL, COUNT);
        } else {
            refuses(step);
            return List.of(REFUSAL);
        }
        return OF_WALKING;
    }

    /** Rule 1. */
    private void opens(ObservedStep step) {
        evidence.expectFirst(OPENING, step, TITLE);
        evidence.expectPrompt(OPENING, step, "the program does not ask which way.", PROMPT);
        evidence.expectValue(OPENING, step, PROMPT, "x", 0);
        evidence.expectValue(OPENING, step, PROMPT, "y", 0);
        here = positionIn(step).orElse(here);
    }

    /** Rule 6. */
    private void quits(ObservedStep step) {
        evidence.expectUnderstood(QUIT, step, step.ends(), "the program does not end.");
        if (evidence.isLostAt(step)) {
            return;
        }
        evidence.credit(QUIT, step);
        evidence.expectFarewell(QUIT, step, FAREWELL);
        evidence.forbidMessage(REFUSAL, step, "the program refuses q, and then ends.", ExplorerMessage.REFUSAL);
        evidence.forbidMessage(QUIT, step, "the program announces a treasure as it ends.", FOUND);
        evidence.forbidMessage(QUIT, step, "the program warns of the edge as it ends.", ExplorerMessage.EDGE);
    }

    private void refuses(ObservedStep step) {
        String command = step.command();
        Position now = positionIn(step).orElse(here);
        if (command.length() > 1) {
            boolean walks =
                    Direction.of(command.substring(0, 1)).map(here::step).equals(Optional.of(now));
            boolean quits = command.startsWith("Q") && step.ends();
            evidence.expectUnderstood(
                    REFUSAL,
                    step,
                    !walks && !quits,
                    "the program takes that line for its first letter. It should refuse it.");
        }
        evidence.expectRefusal(REFUSAL, step, ExplorerMessage.REFUSAL);
        evidence.expectUnderstood(
                REFUSAL, step, now.equals(here), "the player moves to %s, and should stay.", now.text());
        evidence.expectUnderstood(
                REFUSAL, step, step.boards().isEmpty() || !evidence.of(step).hasUnread(), "the program prints a box.");
        here = now;
    }

    /** Checks that a direction is answered. Whether it leads to the right place is for {@link MoveRules}. */
    private void walks(ObservedStep step, Direction way) {
        Position target = here.step(way);
        boolean isTurnedBack = step.has(ExplorerMessage.EDGE) || !target.isInTheWorld();
        Position now = positionIn(step).orElse(isTurnedBack ? here : target);
        boolean hasMoved = !now.equals(here);
        List<OutputItem> own = hasMoved && ExtraTreasureFinder.mayLieAt(world, now)
                ? ExtraTreasureFinder.in(step, drawsBoxes)
                : List.of();
        if (!own.isEmpty()) {
            evidence.of(step).leaveToStudent(own);
        }
        evidence.expectPrompt(ruleOfAnEnd(step, target, !own.isEmpty()), step, "the program does not go on.", PROMPT);
        evidence.expectUnderstood(QUIT, step, !step.has(FAREWELL), "the program says farewell, and goes on.");
        if (hasMoved) {
            evidence.forbidMessage(
                    REFUSAL, step, "the program refuses a direction that it takes.", ExplorerMessage.REFUSAL);
        } else if (target.isInTheWorld()
                && !step.has(ExplorerMessage.EDGE)
                && step.boards().isEmpty()) {
            evidence.expectUnderstood(MOVES, step, false, "the player stays at %s.", here.text());
        }
        boolean isJudged =
                !evidence.isLostAt(step) || (step.ends() && !evidence.of(step).hasUnread());
        if (isJudged) {
            moves.add(new ObservedWalk.Move(step, world, way, here, now, own));
        }
        here = now;
    }

    /** Returns the rule that a program was following when it ended in a step towards this place. */
    private Rule ruleOfAnEnd(ObservedStep step, Position target, boolean hasOwnTreasure) {
        if (step.has(FOUND_ALL)) {
            return ALL_FIVE;
        }
        if (step.has(FOUND) || hasOwnTreasure || world.treasureAt(target).isPresent()) {
            return TREASURES;
        }
        return target.isInTheWorld() ? MOVES : EDGE;
    }

    /** Returns the position in a step's prompt, if that shows one. */
    private static Optional<Position> positionIn(ObservedStep step) {
        Optional<Integer> x = step.prompt().flatMap(prompt -> prompt.number("x"));
        Optional<Integer> y = step.prompt().flatMap(prompt -> prompt.number("y"));
        return x.isPresent() && y.isPresent() ? Optional.of(new Position(x.get(), y.get())) : Optional.empty();
    }
}
