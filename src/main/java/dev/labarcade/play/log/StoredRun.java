package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.system.TimeUtils;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table {@code runs}. The row summarises one run's current state, so that a page can list runs without
 * replaying them.
 *
 * @param options the options that the run was started with, as a query string
 * @param turn the number of entries in the run's log
 * @param fromReplay whether the run's first commands were copied from a replay
 * @param wording the id of a teacher's wording, or an empty string for the game's default wording
 * @param playedOptions the options, including any that the player chose at a prompt
 * @param score the score, or null until the game's goal is reached
 * @param unaidedScore the first score that the run reached, or null if an undo or a hint came before that score
 * @param isPractice whether this run repeats a daily puzzle that the player has already finished in another run
 * @param hadHeadStart whether the player had a chance to know the answer beforehand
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
                TimeUtils.fromMicros(row.getLong("last_activity")),
                row.getBoolean("from_replay"),
                row.getString("wording"),
                Objects.requireNonNullElse(row.getString("played_options"), row.getString("options")),
                numberIn(row, "score"),
                numberIn(row, "par"),
                numberIn(row, "unaided_score"),
                row.getBoolean("is_practice"),
                row.getBoolean("head_start"));
    }

    /** Returns the value of an integer column, or null if the column is SQL NULL. */
    public static @Nullable Integer numberIn(ResultSet row, String column) throws SQLException {
        int number = row.getInt(column);
        return row.wasNull() ? null : number;
    }

    /**
     * Returns whether the player has reached the game's goal. For a game without a goal, returns whether the run has
     * ended. Always returns false if the run's first commands were copied from a replay.
     */
    public boolean isDone(Game<?> itsGame) {
        if (fromReplay) {
            return false;
        }
        return itsGame.unit().isPresent() ? score != null : over;
    }

    /** Returns whether the player has reached the goal or the run has ended. Giving up also ends a run. */
    public boolean isFinished() {
        return score != null || over;
    }

    /**
     * Returns the help that the player had: undos, hints, and whether the player could have known the answer
     * beforehand. If the player earned the score without undos or hints, later undos and hints are not counted.
     */
    public HelpUsed help() {
        boolean isUnaided = score != null && score.equals(unaidedScore);
        return isUnaided ? new HelpUsed(0, 0, hadHeadStart) : new HelpUsed(undos, hints, hadHeadStart);
    }

    /** Returns the summary. If the run has a score, the help that the player had is added, as in ", with 1 hint". */
    public String summaryWithHelp() {
        return score == null ? summary : summary + help().suffix();
    }

    /** Returns the summary, followed by any remarks such as " (ended)" or " (practice)". */
    public String progress() {
        return summary + circumstances();
    }

    /** Returns the remarks in brackets that follow the summary, such as " (ended)". */
    public String circumstances() {
        return (over ? " (ended)" : "")
                + (fromReplay ? " (continued from a replay)" : "")
                + (isPractice ? " (practice)" : "");
    }

    /** Returns the game's title, or the game's id if this server does not have the game. */
    public String title(Games games) {
        return games.find(game).map(found -> found.about().title()).orElse(game);
    }

    /**
     * Describes the options that differ from the defaults, and the seed, as in "8 by 5, seed 20". Returns an empty
     * string if the stored game, seed or options are not valid.
     */
    public String details(Games games) {
        try {
            Setup setup = Setup.restore(games.named(game), seed, playedOptions);
            return Stream.of(setup.inWords(), setup.usesSeed() ? "seed " + seed : "")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
        } catch (BadInputException | Games.Unknown notOnOffer) {
            return "";
        }
    }

    /** Returns the path of this run's play page. */
    public String path() {
        return PlayPaths.run(game, id);
    }
}
