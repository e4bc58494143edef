package dev.labarcade.games.explorer.coursework;

import static dev.labarcade.games.explorer.coursework.ExplorerRules.EDGE;
import static dev.labarcade.games.explorer.coursework.ExplorerRules.MOVES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Rules 3 and 4: where each direction leads from the program's own position, and where the world ends. */
record MoveRules(List<SeenWalk> walks, Evidence evidence) {
    void check() {
        for (Direction way : Direction.values()) {
            List<SeenWalk.Move> moves = walks.stream()
                    .flatMap(walk -> walk.moves().stream())
                    .filter(move -> move.way() == way && move.step().asks())
                    .toList();
            Position usual = usualStep(moves, way);
            for (SeenWalk.Move move :
                    moves.stream().filter(each -> each.from().isInTheWorld()).toList()) {
                boolean isRightlyAtTheEdge = !move.from().step(way).isInTheWorld();
                boolean isAtItsOwnEdge =
                        !new Position(move.from().x() + usual.x(), move.from().y() + usual.y()).isInTheWorld();
                boolean warns = move.step().has(ExplorerMessage.EDGE);
                if (warns ? isRightlyAtTheEdge || isAtItsOwnEdge : isRightlyAtTheEdge && isAtItsOwnEdge) {
                    staysWithAWarning(move);
                } else if (warns) {
                    warnsTooSoon(move, usual.equals(Position.START.step(way)));
                } else {
                    takesOneStep(move);
                }
            }
        }
    }

    /** What a direction mostly does in this program. If that is wrong, its edge may rightly be somewhere else. */
    private static Position usualStep(List<SeenWalk.Move> moves, Direction way) {
        return moves.stream()
                .filter(move -> !move.step().has(ExplorerMessage.EDGE)
                        && move.from().step(way).isInTheWorld())
                .map(move -> new Position(
                        move.to().x() - move.from().x(),
                        move.to().y() - move.from().y()))
                .collect(Collectors.groupingBy(step -> step, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Position.START.step(way));
    }

    private void takesOneStep(SeenWalk.Move move) {
        SeenStep step = move.step();
        Position target = move.from().step(move.way());
        Item prompt = step.prompt().orElseThrow();
        if (evidence.expectAnswer(
                MOVES,
                step,
                !move.to().equals(move.from()),
                "yours stays at %s.",
                move.from().text())) {
            evidence.expectValue(MOVES, step, prompt, "x", target.x());
            evidence.expectValue(MOVES, step, prompt, "y", target.y());
        }
    }

    /** Where the commands do lead to an edge, it is only the prompt that is wrong. */
    private void warnsTooSoon(SeenWalk.Move move, boolean movesRightly) {
        boolean isReckonedAtTheEdge = !move.reckoned().step(move.way()).isInTheWorld();
        evidence.expect(
                EDGE,
                move.step(),
                !movesRightly && isReckonedAtTheEdge,
                "yours warns at %s, where the world goes on.",
                move.from().text());
    }

    private void staysWithAWarning(SeenWalk.Move move) {
        SeenStep step = move.step();
        if (ExplorerRules.positionIn(step).isEmpty()
                || evidence.expect(
                        EDGE,
                        step,
                        move.to().equals(move.from()),
                        "yours goes on to %s. The player should stay at %s.",
                        move.to().text(),
                        move.from().text())) {
            evidence.expectMessage(EDGE, step, ExplorerMessage.EDGE)
                    .ifPresent(warning -> evidence.expectValue(EDGE, step, warning, "direction", move.way()));
        }
    }
}
