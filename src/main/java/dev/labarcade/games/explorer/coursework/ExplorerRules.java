package dev.labarcade.games.explorer.coursework;

import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;
import static dev.labarcade.games.explorer.ExplorerMessage.TITLE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student's explorer must do, and whether one game takes each command as it should. */
final class ExplorerRules {
    private static final String TO_THE_GEMSTONES = "Type e, s and s.";
    static final Rule OPENING = new Rule(
            "opening",
            "The game opens with its title, and asks which way from (0, 0).",
            "Copy it from its first line.");
    static final Rule QUIT = new Rule("quit", "Q says farewell and ends the game.", "Type q.");
    static final Rule MOVES =
            new Rule("moves", "N and S change y, E and W change x, and the prompt shows both.", "Type n, e, s and w.");
    static final Rule REFUSAL = new Rule("refusal", "Any other command is refused, and changes nothing.", "Type x.");
    static final Rule EDGE = new Rule(
            "edge",
            "A step beyond -10 or 10 leaves the player in place, with a warning that names the direction.",
            "Type n eleven times.");
    static final Rule TREASURES = new Rule(
            "treasures",
            "Each treasure is announced whenever the player steps onto it, and nowhere else.",
            TO_THE_GEMSTONES);
    static final Rule BOXES =
            new Rule("boxes", "A warning is in a box of lines, and a treasure in a box of stars.", TO_THE_GEMSTONES);
    static final Rule COUNT =
            new Rule("count", "The farewell counts each treasure found once.", "Type e, s, s, n, s and q.");
    static final Rule ALL_FIVE = new Rule(
            "all-five",
            "Finding the last of the five is announced once, and the game goes on.",
            "Walk to all five treasures.");
    static final Rule DISTANCE = new Rule(
            "distance",
            "The start and each step tell the steps to the nearest treasure not yet found.",
            "Start it with a seed, and walk to a treasure.");
    static final Rule REDRAW = new Rule(
            "redraw",
            "A treasure that is drawn onto the start, or onto another, is drawn again.",
            "Few seeds show this, and the checker has them.");

    private final SeenGame game;
    private final Evidence evidence;
    private final List<SeenWalk.Move> moves = new ArrayList<>();
    private Position here = Position.START;
    private Position reckoned = Position.START;

    ExplorerRules(SeenGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
    }

    /** In the order of work. */
    static List<Rule> of(boolean isRandom) {
        return Stream.concat(
                        Stream.of(OPENING, QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE),
                        isRandom ? Stream.of(DISTANCE, REDRAW) : Stream.empty())
                .toList();
    }

    /** Returns the game up to any command that was misread. */
    SeenWalk follow() {
        boolean goesOn = opens(game.opening());
        for (Iterator<SeenStep> steps = game.replies().iterator(); goesOn && steps.hasNext(); ) {
            SeenStep step = steps.next();
            if (step.command().equals("Q")) {
                return new SeenWalk(game, moves, quits(step));
            }
            goesOn = Direction.of(step.command()).map(way -> walks(step, way)).orElseGet(() -> refuses(step));
        }
        return new SeenWalk(game, moves, Optional.empty());
    }

    /** Rule 1. */
    private boolean opens(SeenStep step) {
        evidence.expectFirst(OPENING, step, TITLE);
        positionIn(step).ifPresent(start -> {
            evidence.expect(OPENING, step, start.equals(Position.START), "yours starts at %s.", start.text());
            here = start;
            reckoned = start;
        });
        return evidence.expectAnswer(OPENING, step, step.asks(), "yours does not ask which way.");
    }

    /** Rule 6. */
    private Optional<SeenStep> quits(SeenStep step) {
        if (evidence.expectAnswer(QUIT, step, step.ends(), "yours does not end.")) {
            evidence.forbid(REFUSAL, step, step.has(ExplorerMessage.REFUSAL), "yours refuses q, and then ends.");
            evidence.expect(QUIT, step, !step.has(ExplorerMessage.EDGE, FOUND), "yours says more than its farewell.");
            evidence.expectMessage(QUIT, step, FAREWELL);
        }
        return Optional.of(step).filter(last -> last.has(FAREWELL));
    }

    private boolean refuses(SeenStep step) {
        Position now = positionIn(step).orElse(here);
        boolean stays = evidence.expectRefusal(REFUSAL, step, ExplorerMessage.REFUSAL)
                && evidence.expectAnswer(
                        REFUSAL, step, now.equals(here), "yours moves to %s. It should stay.", now.text());
        here = now;
        return stays;
    }

    /** A direction is answered. Whether it leads to the right place is for {@link MoveRules}. */
    private boolean walks(SeenStep step, Direction way) {
        Position target = here.step(way);
        boolean answers = evidence.expectAnswer(
                        ruleOfAnEnd(step, target), step, step.asks() && !step.has(FAREWELL), "yours does not go on.")
                && evidence.expectAnswer(
                        positionIn(step).filter(now -> !now.equals(here)).isPresent() ? REFUSAL : MOVES,
                        step,
                        !step.has(ExplorerMessage.REFUSAL),
                        "yours refuses that direction.");
        boolean isTurnedBack =
                step.has(ExplorerMessage.EDGE) && positionIn(step).orElse(here).equals(here);
        reckoned = reckoned.step(way).isInTheWorld() && !isTurnedBack ? reckoned.step(way) : reckoned;
        Position now = positionIn(step).orElse(reckoned);
        if (answers || step.has(FOUND) || (step.asks() && !now.equals(here))) {
            moves.add(new SeenWalk.Move(step, way, here, now, reckoned));
        }
        here = now;
        return step.asks();
    }

    /** The rule that a program was following when it ended in a step towards this place. */
    private Rule ruleOfAnEnd(SeenStep step, Position target) {
        if (step.has(FOUND_ALL)) {
            return ALL_FIVE;
        }
        if (step.has(FOUND) || World.FIXED.treasureAt(target).isPresent()) {
            return TREASURES;
        }
        return target.isInTheWorld() ? MOVES : EDGE;
    }

    /** The position in a step's prompt, if that shows one. */
    static Optional<Position> positionIn(SeenStep step) {
        return step.prompt()
                .flatMap(prompt ->
                        prompt.number("x").flatMap(x -> prompt.number("y").map(y -> new Position(x, y))));
    }
}
