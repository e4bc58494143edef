package dev.labarcade.play;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The addresses of play pages, from the root of the site. */
public final class PlayPaths {

    private PlayPaths() {}

    public static String run(String gameId, String runId) {
        return "/play/" + gameId + "?run=" + runId;
    }

    public static String replay(String runId) {
        return "/runs/" + runId;
    }

    /** Returns the replay of a run as it stood just before one of its undos, counted from 1. */
    public static String replayBeforeUndo(String runId, int undo) {
        return replay(runId) + "/before-undo/" + undo;
    }

    /** Goes on with the player's unfinished run of this setup, or else opens it. */
    public static String of(Setup setup) {
        return "/play/" + setup.gameId() + "?" + setup.query();
    }

    /** Opens this setup afresh. */
    public static String again(Setup setup) {
        return of(setup) + "&new";
    }

    /** Opens the same with a random seed. */
    public static String another(Setup setup) {
        return "/play/" + setup.gameId() + "?new" + setup.andTheRest();
    }

    /** Returns the address of the game's usual assignment, in this setup's wording. */
    public static String assignment(Setup setup) {
        return "/learn/" + setup.gameId() + query(List.of(), setup.wording());
    }

    /** The query for these options and this wording, with its question mark unless it is empty. */
    public static String query(List<String> options, Wording wording) {
        String pairs =
                Stream.concat(options.stream(), wording.parameter().stream()).collect(Collectors.joining("&"));
        return pairs.isEmpty() ? "" : "?" + pairs;
    }
}
