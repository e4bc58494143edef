package dev.labarcade.play;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the URL paths of play, replay and assignment pages, relative to the root of the site. */
public final class PlayPaths {

    private PlayPaths() {}

    public static String run(String gameId, String runId) {
        return "/play/" + gameId + "?run=" + runId;
    }

    public static String replay(String runId) {
        return "/runs/" + runId;
    }

    /** Returns the path that replays a run as it was just before the given undo. Undos are numbered from 1. */
    public static String replayBeforeUndo(String runId, int undo) {
        return replay(runId) + "/before-undo/" + undo;
    }

    /**
     * Returns the path for playing a game with the given seed, options and message texts. If the player already has
     * such a game in progress, the page continues that game.
     */
    public static String of(Setup setup) {
        return "/play/" + setup.gameId() + "?" + setup.query();
    }

    /** Returns a path that starts a new run of the setup, even if the player has an unfinished run. */
    public static String again(Setup setup) {
        return of(setup) + "&new";
    }

    /** Returns a path that starts a new run with the setup's options and wording, but with a random seed. */
    public static String withRandomSeed(Setup setup) {
        return "/play/" + setup.gameId() + "?new" + setup.queryWithoutSeed();
    }

    /**
     * Returns the path of the game's assignment page. If {@code setup} uses a teacher's own text for the game's
     * messages, the page uses that text too. The seed and the options are not passed on.
     */
    public static String assignment(Setup setup) {
        return "/learn/" + setup.gameId() + query(List.of(), setup.wording());
    }

    /**
     * Returns a query string, starting with "?", that selects the options and the wording. Returns an empty string if
     * no parameters are needed.
     */
    public static String query(List<String> options, Wording wording) {
        String pairs =
                Stream.concat(options.stream(), wording.parameter().stream()).collect(Collectors.joining("&"));
        return pairs.isEmpty() ? "" : "?" + pairs;
    }
}
