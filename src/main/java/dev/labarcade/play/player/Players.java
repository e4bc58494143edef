package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The players, and which devices stand for each. Methods that take a client are parts of a write. */
@Repository
public class Players {

    private final JdbcClient db;

    Players(JdbcClient db) {
        this.db = db;
    }

    /** The id of the player that the device stands for. */
    public Optional<String> find(Device device) {
        return find(db, device);
    }

    public boolean standsFor(Device device, String playerId) {
        return find(device).equals(Optional.of(playerId));
    }

    private static Optional<String> find(JdbcClient sql, Device device) {
        return sql.sql("SELECT player_id FROM devices WHERE cookie_hash = ?")
                .param(device.hash())
                .query(String.class)
                .optional();
    }

    public String findOrCreate(JdbcClient sql, Device device) {
        return find(sql, device).orElseGet(() -> {
            // Another server may get there first. The spare player then has nothing, and is cleared away in time.
            sql.sql("INSERT INTO devices (cookie_hash, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                    .params(device.hash(), create(sql, false))
                    .update();
            return find(sql, device).orElseThrow();
        });
    }

    /** A new player who stays, even with no runs, until {@link #delete deleted}. */
    public String createKept(JdbcClient sql) {
        return create(sql, true);
    }

    private static String create(JdbcClient sql, boolean kept) {
        String id = Tokens.fresh();
        sql.sql("INSERT INTO players (id, kept) VALUES (?, ?)").params(id, kept).update();
        return id;
    }

    /** Has the device stand for this player from now on. */
    public int point(JdbcClient sql, Device device, String playerId) {
        return sql.sql("""
                INSERT INTO devices (cookie_hash, player_id) VALUES (?, ?)
                ON CONFLICT (cookie_hash) DO UPDATE SET player_id = excluded.player_id
                """).params(device.hash(), playerId).update();
    }

    /** Notes that this player has left the browser. */
    public void noteDeparture(JdbcClient sql, Device device, String playerId) {
        sql.sql("INSERT INTO departures (mark, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(device.mark(), playerId)
                .update();
    }

    /** Whether this player has left the browser, and is not back at it. */
    public boolean hasLeft(Device device, String playerId) {
        return db.sql("SELECT count(*) FROM departures WHERE player_id = :player AND mark IN (:marks)")
                                .param("player", playerId)
                                .param("marks", device.marks())
                                .query(Integer.class)
                                .single()
                        > 0
                && !standsFor(device, playerId);
    }

    /** Changes when someone else takes the browser over: on joining, returning and leaving, but not with a first move. */
    public String viewerOf(Device device) {
        List<String> kept = db.sql(
                        "SELECT id FROM players JOIN devices ON id = player_id WHERE kept AND cookie_hash = ?")
                .param(device.hash())
                .query(String.class)
                .list();
        return Tokens.derived("viewer " + device.cookie() + kept);
    }

    /** Has the device stand for nobody. The player that it stood for has then left it. */
    public int leave(JdbcClient sql, Device device) {
        find(sql, device).ifPresent(playerId -> noteDeparture(sql, device, playerId));
        return sql.sql("DELETE FROM devices WHERE cookie_hash = ?")
                .param(device.hash())
                .update();
    }

    /** Deletes a player with their devices and runs. */
    public int delete(JdbcClient sql, String playerId) {
        sql.sql("DELETE FROM runs WHERE player_id = ?").param(playerId).update();
        return sql.sql("DELETE FROM players WHERE id = ?").param(playerId).update();
    }

    /** Deletes at most this many of the players who have nothing left. */
    public int deleteEmpty(JdbcClient sql, int atMost) {
        return sql.sql("""
                DELETE FROM players WHERE id IN (
                    SELECT id FROM players
                    WHERE NOT kept AND NOT EXISTS (SELECT 1 FROM runs WHERE player_id = players.id) LIMIT ?)
                """).param(atMost).update();
    }
}
