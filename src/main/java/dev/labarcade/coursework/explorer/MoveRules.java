package dev.labarcade.coursework.explorer;

import static dev.labarcade.coursework.explorer.ExplorerRules.EDGE;
import static dev.labarcade.coursework.explorer.ExplorerRules.MOVES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import java.util.List;

/** Rules 3 and 4: where each direction leads from the program's own position, and where the world ends. */
record MoveRules(List<ObservedWalk> walks, Evidence evidence) {
    void check() {
        for (Direction way : Direction.values()) {
            List<ObservedWalk.Move> moves = walks.stream()
                    .flatMap(walk -> walk.moves().stream())
                    .filter(move -> move.way() == way
                            && move.step().asks()
                            && move.from().isInTheWorld())
                    .toList();
            boolean leadsRightly = moves.stream()
                    .filter(move -> move.hasMoved() && move.target().isInTheWorld())
                    .allMatch(move -> move.to().equals(move.target()));
            moves.forEach(move -> check(move, leadsRightly));
        }
    }

    /** If a direction leads the wrong way, which breaks its own rule, then the world may end for it at any of the edges. */
    private void check(ObservedWalk.Move move, boolean leadsRightly) {
        Position from = move.from();
        boolean isAtAnEdge = Math.max(Math.abs(from.x()), Math.abs(from.y())) == Position.EDGE;
        boolean mustStay = leadsRightly
                ? !move.target().isInTheWorld()
                : isAtAnEdge && (!move.hasMoved() || !move.to().isInTheWorld());
        ObservedStep step = move.step();
        if (mustStay) {
            staysWithAWarning(move);
        } else if (step.has(ExplorerMessage.EDGE) || !move.hasMoved()) {
            evidence.forbidMessage(
                    EDGE, step, "the program warns of the edge where the world goes on.", ExplorerMessage.EDGE);
            if (!step.has(ExplorerMessage.EDGE)) {
                evidence.doubtIfUnread(step, List.of(EDGE));
                evidence.expectPrinted(MOVES, step, false, "the player stays in place.");
            }
        } else {
            evidence.expectValue(
                    MOVES, step, ExplorerMessage.PROMPT, "x", move.target().x());
            evidence.expectValue(
                    MOVES, step, ExplorerMessage.PROMPT, "y", move.target().y());
            evidence.forbidMessage(
                    EDGE, step, "the program warns of the edge where the world goes on.", ExplorerMessage.EDGE);
        }
    }

    /** An unread line after a warning may be a prompt, and then the position that follows answers a later command. */
    private void staysWithAWarning(ObservedWalk.Move move) {
        ObservedStep step = move.step();
        if (move.hasMoved()
                && step.has(ExplorerMessage.EDGE)
                && evidence.of(step).hasUnread()) {
            evidence.doubt(List.of(EDGE));
            return;
        }
        evidence.expect(
                EDGE,
                step,
                !move.hasMoved(),
                "the player goes on to %s, and should stay at %s.",
                move.to().text(),
                move.from().text());
        if (!move.hasMoved()) {
            evidence.expectValue(EDGE, step, ExplorerMessage.EDGE, "direction", move.way());
            evidence.expectMessage(EDGE, step, ExplorerMessage.EDGE);
        }
    }
}
