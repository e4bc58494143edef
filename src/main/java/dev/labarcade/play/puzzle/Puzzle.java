package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.RandomSeeds;
import java.time.LocalDate;

/**
 * The daily puzzle of one game on one day. The seed is derived from the date, so the puzzle is the same on every
 * server.
 */
public record Puzzle(Game<?> game, LocalDate day) {

    /**
     * Returns the id under which this puzzle's results are stored. The seed is also derived from the id, so the id's
     * format must never change.
     */
    public String id() {
        return game.about().id() + " " + day;
    }

    public int seed() {
        return RandomSeeds.from(id());
    }

    public Setup setup() {
        return Setup.parse(game, game.dailyOptions().orElseThrow(), this::seed);
    }

    /** Returns the URL path of this puzzle. The path includes the date, so a link still works on later days. */
    public String path() {
        return "/today/" + game.about().id() + "?day=" + day;
    }
}
