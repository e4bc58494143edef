package dev.labarcade.coursework.explorer;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.List;
import java.util.Optional;

/** One game that a program has played: its answers to the four directions, and its answer to Q if it got that far. */
record ObservedWalk(ObservedGame game, World world, List<Move> moves, Optional<ObservedStep> farewell) {
    /**
     * One answer to a direction.
     *
     * @param from where the program's prompt had the player before
     * @param to where its prompt has the player now
     * @param own the lines that announce a treasure of the student's own there
     */
    record Move(ObservedStep step, World world, Direction way, Position from, Position to, List<OutputItem> own) {
        boolean hasMoved() {
            return !to.equals(from);
        }

        /** Returns where the direction should lead, if the world does not end. */
        Position target() {
            return from.step(way);
        }

        /** Returns the treasure that lies where the player now is. In the fixed world the student places the fifth. */
        Optional<Treasure> due() {
            return world.treasureAt(to).filter(treasure -> world.isRandom() || treasure != Treasure.EGG);
        }

        /** Returns which of the assignment's four treasures the step announces. */
        Optional<Treasure> named() {
            String name = step.find(ExplorerMessage.FOUND)
                    .map(found -> found.value("treasure"))
                    .orElse(null);
            for (Treasure treasure : Treasure.values()) {
                // A teacher's wording may leave the name out, and then only the place tells.
                boolean isNamed = step.template(treasure.key()).text().equals(name)
                        || ("".equals(name) && treasure.position().equals(to));
                if (isNamed && treasure != Treasure.EGG) {
                    return Optional.of(treasure);
                }
            }
            return Optional.empty();
        }

        /** Whether the step announces a fifth treasure, which may be ours, or a further one. */
        boolean announcesOwn() {
            return !own.isEmpty() || (step.has(ExplorerMessage.FOUND) && named().isEmpty());
        }
    }

    /** Returns the moves that step onto a cell. */
    List<Move> visits() {
        return moves.stream().filter(Move::hasMoved).toList();
    }
}
