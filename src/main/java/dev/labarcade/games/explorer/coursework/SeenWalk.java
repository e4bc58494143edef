package dev.labarcade.games.explorer.coursework;

import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.Direction;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.World;
import java.util.List;
import java.util.Optional;

/** One game of a program's: its answers to the four directions, and its farewell if it gave one. */
record SeenWalk(SeenGame game, List<Move> moves, Optional<SeenStep> farewell) {
    /**
     * One answer to a direction.
     *
     * @param from where its prompt had the player before
     * @param to where its prompt has them now
     * @param reckoned where the commands so far lead
     */
    record Move(SeenStep step, Direction way, Position from, Position to, Position reckoned) {}

    /** Where the seed puts the treasures. */
    World drawnWorld() {
        return ExplorerCases.worldOf(game.setup());
    }
}
