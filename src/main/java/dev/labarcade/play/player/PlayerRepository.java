package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores the players, and which player each device is linked to. A method that takes a {@code JdbcClient} runs in the
 * transaction of its caller.
 */
@Repository
public class PlayerRepository {

    private final JdbcClient db;

    PlayerRepository(JdbcClient db) {
        this.db = db;
    }

    /** Returns the id of the player that the device is linked to, if there is such a player. */
    public Optional<String> find(Device device) {
        return find(db, device);
    }

    public boolean isLinkedTo(Device device, String playerId) {
        return find(device).equals(Optional.of(playerId));
    }

    private static Optional<String> find(JdbcClient sql, Device device) {
        return sql.sql("SELECT player_id FROM devices WHERE cookie_hash = ?")
                .param(device.hash())
                .query(String.class)
                .optional();
    }

    public String findOrCreate(JdbcClient sql, Device device) {
        Optional<String> existing = find(sql, device);
        if (existing.isPresent()) {
            return existing.get();
        }
        // Another server that shares the database may link this device to a player first. In that case, the player
        // created here is left with no device and no runs, and the periodic clean-up deletes that player.
        sql.sql("INSERT INTO devices (cookie_hash, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(device.hash(), create(sql, false))
                .update();
        return find(sql, device).orElseThrow();
    }

    /**
     * Creates a player and returns its id. Unlike other players, this player is not deleted automatically for having no
     * runs.
     */
    public String createKept(JdbcClient sql) {
        return create(sql, true);
    }

    private static String create(JdbcClient sql, boolean kept) {
        String id = Tokens.fresh();
        sql.sql("INSERT INTO players (id, kept) VALUES (?, ?)").params(id, kept).update();
        return id;
    }

    /** Links the device to the player, replacing any earlier link. */
    public int link(JdbcClient sql, Device device, String playerId) {
        return sql.sql("""
                INSERT INTO devices (cookie_hash, player_id) VALUES (?, ?)
                ON CONFLICT (cookie_hash) DO UPDATE SET player_id = excluded.player_id
                """).params(device.hash(), playerId).update();
    }

    /** Records that the player has signed out on this device. {@link #hasLeft} reads the record. */
    public void noteDeparture(JdbcClient sql, Device device, String playerId) {
        sql.sql("INSERT INTO departures (mark, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(device.mark(), playerId)
                .update();
    }

    /** Returns whether the player signed out on this device and has not signed back in on it. */
    public boolean hasLeft(Device device, String playerId) {
        int departures = db.sql("SELECT count(*) FROM departures WHERE player_id = :player AND mark IN (:marks)")
                .param("player", playerId)
                .param("marks", device.marks())
                .query(Integer.class)
                .single();
        return departures > 0 && !isLinkedTo(device, playerId);
    }

    /**
     * Returns a token that identifies the person at the browser. The token changes when someone joins a class, signs
     * back in to a class, or signs out. A visitor keeps the same token before and after their first move, even though
     * that move adds them to the database.
     */
    public String viewerOf(Device device) {
        List<String> kept = db.sql(
                        "SELECT id FROM players JOIN devices ON id = player_id WHERE kept AND cookie_hash = ?")
                .param(device.hash())
                .query(String.class)
                .list();
        return Tokens.derived("viewer " + device.cookie() + kept);
    }

    /** Unlinks the device from its player, and records that the player has signed out of this browser. */
    public int leave(JdbcClient sql, Device device) {
        find(sql, device).ifPresent(playerId -> noteDeparture(sql, device, playerId));
        return sql.sql("DELETE FROM devices WHERE cookie_hash = ?")
                .param(device.hash())
                .update();
    }

    /** Deletes a player, together with the player's devices and runs. */
    public int delete(JdbcClient sql, String playerId) {
        sql.sql("DELETE FROM runs WHERE player_id = ?").param(playerId).update();
        return sql.sql("DELETE FROM players WHERE id = ?").param(playerId).update();
    }

    /**
     * Deletes up to {@code atMost} players who have no stored games, and returns the number deleted. Players created by
     * joining a class are marked {@code kept} and are not deleted here.
     */
    public int deleteEmpty(JdbcClient sql, int atMost) {
        return sql.sql("""
                DELETE FROM players WHERE id IN (
                    SELECT id FROM players
                    WHERE NOT kept AND NOT EXISTS (SELECT 1 FROM runs WHERE player_id = players.id) LIMIT ?)
                """).param(atMost).update();
    }
}
