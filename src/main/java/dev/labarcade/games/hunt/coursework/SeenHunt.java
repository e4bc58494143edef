package dev.labarcade.games.hunt.coursework;

import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Option;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.List;
import java.util.Optional;

/**
 * One game of a program's, from the step in which it took a size.
 *
 * @param digs its answers at the prompt for a dig
 */
record SeenHunt(SeenGame game, Size size, SeenStep start, List<Dig> digs) {
    /** What a program made of a dig. */
    enum Result {
        REFUSED,
        MISS,
        HIT
    }

    /**
     * One answer.
     *
     * @param cell the one that the command names, on the field or not; empty if it names none
     */
    record Dig(SeenStep step, Optional<Cell> cell, Result result) {
        /** The cell of a miss or a hit. */
        Cell place() {
            return cell.orElseThrow();
        }

        /** The distance that it printed, if any. */
        Optional<String> distance() {
            return step.find(HuntMessage.MISS)
                    .map(miss -> miss.value("distance"))
                    .filter(text -> !text.isEmpty());
        }
    }

    /** The digs that it took as tries. */
    List<Dig> tries() {
        return digs.stream().filter(dig -> dig.result != Result.REFUSED).toList();
    }

    /** The tries that found a treasure. */
    List<Dig> hits() {
        return digs.stream().filter(dig -> dig.result == Result.HIT).toList();
    }

    /** The tries that found none. */
    List<Dig> misses() {
        return digs.stream().filter(dig -> dig.result == Result.MISS).toList();
    }

    /** How many treasures it is to bury. */
    int treasures() {
        return game.setup().options().number(Hunt.TREASURES);
    }

    /** Whether an option has this value. */
    boolean has(Option option, String value) {
        return game.setup().options().get(option).equals(value);
    }
}
