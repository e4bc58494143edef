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
 * A row of the table {@code runs}. A run is one play-through of a game. The row summarises the run's current state, so
 * that a page can list runs without replaying them.
 *
 * @param options the options that the run was started with, as a query string
 * @param turn the number of entries in the run's log
 * @param fromReplay whether the run's first commands were copied from a replay
 * @param wording the id of a teacher's own text for the game's messages, or an empty string for the default text
 * @param playedOptions the options, including any that the player chose at a prompt
 * @param score the score, or null until the game's goal is reached
 * @param unaidedScore the score of a win without undos or hints, or null if there was no such win. A player can undo a
 *     win and win again. That can change {@code score}, but this value stays the same.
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
     * Returns whether the player gets credit for completing the game. The player must have reached the goal or, if the
     * game has no goal, played until the game ended.
     */
    public boolean isDone(Game<?> itsGame) {
        // The player took over partway through a replay of an earlier game, and so did not play from the start.
        if (fromReplay) {
            return false;
        }
        return itsGame.unit().isPresent() ? score != null : over;
    }

    /** Returns whether the player has reached the goal or the run has ended. Giving up also ends a run. */
    public boolean isFinished() {
        return score != null || over;
    }

    /** Returns the help that the player had in earning the score: undos, hints and advance knowledge of the answer. */
    public HelpUsed help() {
        // A player can win without help and then carry on, using undos or hints. If the score is still that of the
        // unaided win, those undos and hints did not help to earn it.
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

    /** Returns the labels to show after this run's result in a list, such as " (ended) (practice)". */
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
