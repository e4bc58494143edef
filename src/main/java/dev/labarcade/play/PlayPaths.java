package dev.labarcade.play;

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

    /** Opens a game with the same options and another seed. */
    static String another(Setup setup) {
        String options = setup.options().query();
        return "/play/" + setup.gameId() + "?new" + (options.isEmpty() ? "" : "&" + options);
    }
}
