package dev.labarcade.play.history;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A player's best scores. A score counts if it was reached with no undo, hint or replay, and not in practice. */
@Repository
public class Bests {

    /**
     * The best at one kind of game.
     *
     * @param options as they were played, in a query string
     */
    public record Best(String game, String options, int score) {}

    private final JdbcClient db;

    Bests(JdbcClient db) {
        this.db = db;
    }

    /** The kind that was played last comes first. */
    public List<Best> of(Device device) {
        return db.sql("""
                SELECT game, played_options AS options, min(unaided_score) AS score FROM runs JOIN devices USING (player_id)
                WHERE cookie_hash = ? AND unaided_score IS NOT NULL AND NOT from_replay AND NOT is_practice
                GROUP BY game, played_options ORDER BY max(last_activity) DESC
                """).param(device.hash()).query(Best.class).list();
    }

    public Optional<Integer> at(Setup played, Device device) {
        return of(device).stream()
                .filter(best -> best.game().equals(played.gameId())
                        && best.options().equals(played.options().query()))
                .map(Best::score)
                .findFirst();
    }
}
