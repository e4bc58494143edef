package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.system.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a stored run stands. Lists show heads, and so replay nothing.
 *
 * @param options as a query string
 * @param turn the number of entries in the run's log
 * @param fromReplay whether its first commands were copied from a replay
 * @param wording the id of a teacher's; empty for the game's own
 * @param playedOptions the options with those chosen at a prompt
 * @param score absent until the game's goal is reached
 * @param unaidedScore the score as it was first reached, if no undo or hint came before
 * @param isPractice whether the run is of a day's puzzle for which another run is already the result
 * @param hadHeadStart whether its player could know the answer beforehand
 */
public record StoredRun(
        String id,
        String playerId,
        String game,
        int seed,
        String options,
        int turn,
        boolean over,
        String summary,
        int undos,
        int hints,
        Instant lastActivity,
        boolean fromReplay,
        String wording,
        String playedOptions,
        @Nullable Integer score,
        @Nullable Integer par,
        @Nullable Integer unaidedScore,
        boolean isPractice,
        boolean hadHeadStart) {

    static final String OPEN = "open";
    static final String ENDED = "ended";

    /** Reads a row with the columns of the table {@code runs}. */
    public static StoredRun of(ResultSet row) throws SQLException {
        return new StoredRun(
                row.getString("id"),
                row.getString("player_id"),
                row.getString("game"),
                row.getInt("seed"),
                row.getString("options"),
                row.getInt("turn"),
                !OPEN.equals(row.getString("status")),
                row.getString("summary"),
                row.getInt("undos"),
                row.getInt("hints"),
                Times.fromMicros(row.getLong("last_activity")),
                row.getBoolean("from_replay"),
                row.getString("wording"),
                Objects.requireNonNullElse(row.getString("played_options"), row.getString("options")),
                numberIn(row, "score"),
                numberIn(row, "par"),
                numberIn(row, "unaided_score"),
                row.getBoolean("is_practice"),
                row.getBoolean("head_start"));
    }

    public static @Nullable Integer numberIn(ResultSet row, String column) throws SQLException {
        int number = row.getInt(column);
        return row.wasNull() ? null : number;
    }

    /** Whether its own player has reached the goal, or the end of a game that has none. */
    public boolean isDone(Game<?> itsGame) {
        return !fromReplay && (itsGame.unit().isPresent() ? score != null : over);
    }

    /** Returns whether the goal is reached or the game has ended, which includes giving up. */
    public boolean isFinished() {
        return score != null || over;
    }

    /** Returns the help that the player had. If the score was reached unaided, later undos and hints are left out. */
    public HelpUsed help() {
        boolean isUnaided = score != null && score.equals(unaidedScore);
        return isUnaided ? new HelpUsed(0, 0, hadHeadStart) : new HelpUsed(undos, hints, hadHeadStart);
    }

    /** Returns the summary. If the run has a score, this also says what help went into it. */
    public String summaryWithHelp() {
        return score == null ? summary : summary + help().suffix();
    }

    /** The summary, with all that a reader needs to judge it. */
    public String progress() {
        return summary + circumstances();
    }

    /** Returns the remarks in brackets that follow the summary, such as " (ended)". */
    public String circumstances() {
        return (over ? " (ended)" : "")
                + (fromReplay ? " (continued from a replay)" : "")
                + (isPractice ? " (practice)" : "");
    }

    /** The game's title, or just its id if it is not on offer. */
    public String title(Games games) {
        return games.find(game).map(found -> found.about().title()).orElse(game);
    }

    /** What sets it apart from other runs of its game: the options that were changed, and the seed. */
    public String details(Games games) {
        try {
            Setup setup = Setup.restore(games.named(game), seed, playedOptions);
            return Stream.of(setup.inWords(), setup.usesSeed() ? "seed " + seed : "")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
        } catch (BadInput | Games.Unknown notOnOffer) {
            return "";
        }
    }

    /** The play page of this run. */
    public String path() {
        return PlayPaths.run(game, id);
    }
}
