package dev.labarcade.play.history;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Finds a player's best scores. A score counts only if the player used no undos or hints, and could not have seen the
 * answer beforehand, for example in a replay.
 */
@Repository
public class BestScores {

    /**
     * A player's best score for one game with one set of options.
     *
     * @param options the options as a query string, including any that the player chose at a prompt
     */
    public record Best(String game, String options, int score) {}

    private final JdbcClient db;
    private final Games games;

    BestScores(JdbcClient db, Games games) {
        this.db = db;
        this.games = games;
    }

    /** Returns the player's best score for each game and set of options, with the most recently played first. */
    public List<Best> of(Device device) {
        List<Best> bests = db.sql("""
                SELECT game, played_options AS options, min(unaided_score) AS score FROM runs JOIN devices USING (player_id)
                WHERE cookie_hash = ? AND unaided_score IS NOT NULL AND NOT from_replay AND NOT is_practice AND NOT head_start
                GROUP BY game, played_options ORDER BY max(last_activity) DESC
                """).param(device.hash()).query(Best.class).list();
        return bests.stream().filter(this::hidesItsAnswer).toList();
    }

    private boolean hidesItsAnswer(Best best) {
        Game<?> game = games.find(best.game()).orElse(null);
        return game != null && !game.showsAnswer(Options.fromQuery(game, best.options()));
    }

    /** Returns the player's best score for the setup's game and options, with any seed. */
    public Optional<Integer> find(Setup played, Device device) {
        String options = played.options().query();
        for (Best best : of(device)) {
            if (best.game().equals(played.gameId()) && best.options().equals(options)) {
                return Optional.of(best.score());
            }
        }
        return Optional.empty();
    }
}
