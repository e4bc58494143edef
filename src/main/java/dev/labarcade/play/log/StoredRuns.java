package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.DeletedDataWiper;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds and deletes stored runs by their heads. {@link RunLogs} makes and moves them. */
@Repository
public class StoredRuns {

    private static final String OF_DEVICE =
            "SELECT runs.* FROM runs JOIN devices USING (player_id) WHERE cookie_hash = ? ";
    private static final String LATEST = " ORDER BY last_activity DESC LIMIT ?";
    private static final RowMapper<StoredRun> HEAD = (row, number) -> StoredRun.of(row);

    /** Deleting holds up everyone's moves, so one write deletes about this many rows at most. */
    private static final int ROWS_A_WRITE = 5_000;

    /** A head counts as this many rows, for its indexes and its own statement. */
    private static final int ROWS_A_HEAD = 20;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;
    private final Players players;

    StoredRuns(JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper, Players players) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.players = players;
    }

    public Optional<StoredRun> find(String id) {
        return Tokens.isWellFormed(id)
                ? db.sql("SELECT * FROM runs WHERE id = ?")
                        .param(id)
                        .query(HEAD)
                        .optional()
                : Optional.empty();
    }

    /** Returns a run for anyone to watch, but refuses the run of a player who has left this browser. */
    public StoredRun toWatch(String id, Device device) {
        StoredRun storedRun = find(id).orElseThrow(StoredRuns::unknown);
        if (players.hasLeft(device, storedRun.playerId())) {
            throw new Refusal(
                            HttpStatus.FORBIDDEN,
                            "This run belongs to someone who has left this computer, so it does not open here until they return.")
                    .withWayOn("Use a return code", "/return");
        }
        return storedRun;
    }

    public static Refusal unknown() {
        return Refusal.notFound("There is no such run here. It may have been deleted, or belong to another player."
                + " If your teacher has removed you from a class, your runs were deleted with your seat.");
    }

    /** The player's runs, the last one moved in first. */
    public List<StoredRun> recent(Device device, int atMost) {
        return recent(device, 0, atMost);
    }

    /** The same, after passing over this many. */
    public List<StoredRun> recent(Device device, int skipped, int atMost) {
        return db.sql(OF_DEVICE + LATEST + " OFFSET ?")
                .params(device.hash(), atMost, skipped)
                .query(HEAD)
                .list();
    }

    /** All of a player's runs, the last one moved in first. */
    public List<StoredRun> of(String playerId) {
        return db.sql("SELECT * FROM runs WHERE player_id = ? ORDER BY last_activity DESC")
                .param(playerId)
                .query(HEAD)
                .list();
    }

    /** The player's unfinished run of this game that was last moved in. */
    public Optional<StoredRun> current(Device device, Game<?> game) {
        return db.sql(OF_DEVICE + "AND game = ? AND status = ?" + LATEST)
                .params(device.hash(), game.about().id(), StoredRun.OPEN, 1)
                .query(HEAD)
                .optional();
    }

    /** Returns the player's unfinished run with exactly this setup that was last moved in. */
    public Optional<StoredRun> current(Device device, Setup setup) {
        return db.sql(OF_DEVICE + "AND game = ? AND seed = ? AND options = ? AND wording = ? AND status = ?" + LATEST)
                .params(
                        device.hash(),
                        setup.gameId(),
                        setup.seed(),
                        setup.options().query(),
                        setup.wording().id(),
                        StoredRun.OPEN,
                        1)
                .query(HEAD)
                .optional();
    }

    /** Runs from before scores were stored, in the order of their ids. */
    public List<StoredRun> unscoredAfter(String id, int atMost) {
        return db.sql("SELECT * FROM runs WHERE played_options IS NULL AND id > ? ORDER BY id LIMIT ?")
                .params(id, atMost)
                .query(HEAD)
                .list();
    }

    public List<StoredRun> untouchedSince(Instant cutoff, int atMost) {
        return db.sql("SELECT * FROM runs WHERE last_activity < ? LIMIT ?")
                .params(Times.toMicros(cutoff), atMost)
                .query(HEAD)
                .list();
    }

    /** Deletes these runs, a few to a write, sparing any that has moved since its head was read. */
    public void delete(List<StoredRun> storedRuns) {
        int from = 0;
        int rows = 0;
        for (int i = 0; i < storedRuns.size(); i++) {
            rows += ROWS_A_HEAD + storedRuns.get(i).turn();
            if (rows >= ROWS_A_WRITE || i == storedRuns.size() - 1) {
                deleteTogether(storedRuns.subList(from, i + 1));
                from = i + 1;
                rows = 0;
            }
        }
    }

    private void deleteTogether(List<StoredRun> storedRuns) {
        writer.write(sql -> storedRuns.stream()
                .mapToInt(storedRun -> sql.sql("DELETE FROM runs WHERE id = ? AND turn = ?")
                        .params(storedRun.id(), storedRun.turn())
                        .update())
                .sum());
        wiper.wipeSoon();
    }
}
