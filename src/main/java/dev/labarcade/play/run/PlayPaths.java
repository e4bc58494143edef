package dev.labarcade.play.run;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;

/** The addresses of play pages, from the root of the site. */
public final class PlayPaths {

    private PlayPaths() {}

    public static String run(String gameId, String runId) {
        return "/play/" + gameId + "?run=" + runId;
    }

    /** Goes on with the player's unfinished run of this setup, or else opens it. */
    public static String of(Setup setup) {
        return "/play/" + setup.gameId() + "?" + setup.query();
    }

    /** Opens this setup afresh. */
    public static String again(Setup setup) {
        return of(setup) + "&new";
    }

    /** Opens a game with these options and a random seed. */
    public static String another(Game<?> game, Options options) {
        String query = options.query();
        return "/play/" + game.about().id() + "?new" + (query.isEmpty() ? "" : "&" + query);
    }
}
