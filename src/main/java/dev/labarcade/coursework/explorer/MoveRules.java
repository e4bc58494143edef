package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.EDGE;
import static dev.labarcade.coursework.explorer.ExplorerRules.MOVES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import java.util.List;

/**
 * Checks that each direction command moves the player correctly, and that the player stops at the edge of the world.
 * Each move is measured from the last position that the program printed.
 */
record MoveRules(List<ObservedWalk> walks, Evidence evidence) {
    void check() {
        for (Direction way : Direction.values()) {
            List<ObservedWalk.Move> moves = walks.stream()
                    .flatMap(walk -> walk.moves().stream())
                    .filter(move -> move.way() == way)
                    .filter(move -> move.step().asks() && move.from().isInTheWorld())
                    .toList();
            boolean leadsRightly = moves.stream()
                    .filter(move -> move.hasMoved() && move.target().isInTheWorld())
                    .allMatch(move -> move.to().equals(move.target()));
            moves.forEach(move -> check(move, leadsRightly));
        }
    }

    /**
     * Checks that one move leads to the right place, or stops with a warning at the edge of the world.
     *
     * @param leadsRightly false if the program ever moves the player the wrong way for this direction
     */
    private void check(ObservedWalk.Move move, boolean leadsRightly) {
        Position from = move.from();
        Position target = move.target();
        boolean isAtAnEdge = Math.max(Math.abs(from.x()), Math.abs(from.y())) == Position.EDGE;
        boolean staysOrLeavesWorld = !move.hasMoved() || !move.to().isInTheWorld();
        // If "north" wrongly moves the player in another direction, the program will also stop the player at the wrong
        // edge. That is the same bug, so for a faulty direction, accept a stop at any edge.
        boolean mustStay = leadsRightly ? !target.isInTheWorld() : isAtAnEdge && staysOrLeavesWorld;
        if (mustStay) {
            checkEdge(move);
            return;
        }
        ObservedStep step = move.step();
        StepAssertions check = evidence.at(step);
        check.forbidMessage(EDGE, "the program warns of the edge where the world goes on.", ExplorerMessage.EDGE);
        if (step.has(ExplorerMessage.EDGE)) {
            return;
        }
        if (move.hasMoved()) {
            check.expectValue(MOVES, ExplorerMessage.PROMPT, "x", target.x());
            check.expectValue(MOVES, ExplorerMessage.PROMPT, "y", target.y());
        } else {
            evidence.markUnknownIfUnrecognised(step, List.of(EDGE));
            check.expectPrinted(MOVES, false, "the player stays in place.");
        }
    }

    /** Checks that a move beyond the edge prints a warning and leaves the player in place. */
    private void checkEdge(ObservedWalk.Move move) {
        ObservedStep step = move.step();
        StepAssertions check = evidence.at(step);
        boolean movesDespiteWarning = move.hasMoved() && step.has(ExplorerMessage.EDGE);
        if (movesDespiteWarning && evidence.of(step).hasUnrecognisedLine()) {
            // The player seems to have moved despite the warning about the edge. But this reply has a line that the
            // checker does not recognise, which may be a reworded prompt. The move would then be the answer to the next
            // command.
            evidence.markUnknown(List.of(EDGE));
            return;
        }
        check.expect(
                EDGE,
                !move.hasMoved(),
                "the player goes on to %s, and should stay at %s.",
                move.to().text(),
                move.from().text());
        if (!move.hasMoved()) {
            check.expectValue(EDGE, ExplorerMessage.EDGE, "direction", move.way());
            check.expectMessage(EDGE, ExplorerMessage.EDGE);
        }
    }
}
