package dev.labarcade.play.history;

import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A player's best scores. A score counts only if the player found the answer unaided, and could not know it before. */
@Repository
public class BestScores {

    /**
     * The best at one kind of game.
     *
     * @param options as they were played, in a query string
     */
    public record Best(String game, String options, int score) {}

    private final JdbcClient db;
    private final Games games;

    BestScores(JdbcClient db, Games games) {
        this.db = db;
        this.games = games;
    }

    /** The kind that was played last comes first. */
    public List<Best> of(Device device) {
        List<Best> bests = db.sql("""
                SELECT game, played_options AS options, min(unaided_score) AS score FROM runs JOIN devices USING (player_id)
                WHERE cookie_hash = ? AND unaided_score IS NOT NULL AND NOT from_replay AND NOT is_practice AND NOT head_start
                GROUP BY game, played_options ORDER BY max(last_activity) DESC
                """).param(device.hash()).query(Best.class).list();
        return bests.stream().filter(this::hidesItsAnswer).toList();
    }

    private boolean hidesItsAnswer(Best best) {
        return games.find(best.game())
                .filter(game -> !game.showsAnswer(Options.fromQuery(game, best.options())))
                .isPresent();
    }

    public Optional<Integer> at(Setup played, Device device) {
        return of(device).stream()
                .filter(best -> best.game().equals(played.gameId())
                        && best.options().equals(played.options().query()))
                .map(Best::score)
                .findFirst();
    }
}
