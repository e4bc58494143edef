package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.Seeds;
import java.time.LocalDate;

/** One game's puzzle of one day. Its seed follows from the date, so it is the same on every installation. */
public record Puzzle(Game<?> game, LocalDate day) {

    /** Returns the name under which results are stored. The seed is made from it too, so it must never change. */
    String id() {
        return game.about().id() + " " + day;
    }

    int seed() {
        return Seeds.from(id());
    }

    public Setup setup() {
        return Setup.parse(game, game.dailyOptions().orElseThrow(), this::seed);
    }

    /** Returns an address that names the day, so that it leads to this puzzle tomorrow too. */
    public String path() {
        return "/today/" + game.about().id() + "?day=" + day;
    }
}
