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

/**
 * Holds the output of one test run of a student's Hidden Treasure Explorer game: the replies to the direction commands,
 * and any reply to the quit command.
 */
record ObservedWalk(ObservedGame game, World world, List<Move> moves, Optional<ObservedStep> farewell) {
    /**
     * Holds the program's reply to one direction command.
     *
     * @param from the player's position before the command, according to the program's prompt
     * @param to the player's position after the command, according to the program's prompt
     * @param own the lines that announce a treasure that the student invented
     */
    record Move(ObservedStep step, World world, Direction way, Position from, Position to, List<OutputItem> own) {
        boolean hasMoved() {
            return !to.equals(from);
        }

        /**
         * Returns the position one step from {@code from} in the commanded direction, even if it is outside the world.
         */
        Position target() {
            return from.step(way);
        }

        /**
         * Returns the treasure that should lie at the player's new position, if any. The assignment defines four
         * treasures, and each student adds a fifth. The fifth is returned only if the treasures are placed at random.
         * Otherwise the student chooses its position, and the checker cannot predict that choice.
         */
        Optional<Treasure> expectedTreasure() {
            return world.treasureAt(to).filter(treasure -> world.isRandom() || treasure != Treasure.EGG);
        }

        /**
         * Returns the treasure that the program announced after this move. The assignment defines four treasures, and
         * each student makes up a fifth. The result is empty if the program announced the fifth treasure, or none.
         */
        Optional<Treasure> namedTreasure() {
            String name = step.find(ExplorerMessage.FOUND)
                    .map(found -> found.value("treasure"))
                    .orElse(null);
            for (Treasure treasure : Treasure.values()) {
                // A teacher may reword the "treasure found" message so that it does not name the treasure. In that
                // case, the player's position identifies the treasure.
                boolean isNamed = step.template(treasure.key()).text().equals(name)
                        || ("".equals(name) && treasure.position().equals(to));
                if (isNamed && treasure != Treasure.EGG) {
                    return Optional.of(treasure);
                }
            }
            return Optional.empty();
        }

        /**
         * Returns whether the reply announces the student's own treasure. The assignment defines four treasures and
         * asks each student to make up a fifth. Any treasure other than those four is taken to be the fifth.
         */
        boolean announcesOwn() {
            return !own.isEmpty()
                    || (step.has(ExplorerMessage.FOUND) && namedTreasure().isEmpty());
        }
    }

    /** Returns the moves that changed the player's position. */
    List<Move> visits() {
        return moves.stream().filter(Move::hasMoved).toList();
    }
}
