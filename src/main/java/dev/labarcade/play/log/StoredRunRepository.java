package dev.labarcade.play.log;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.TimeUtils;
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

/** Finds and deletes rows of the table {@code runs}. {@link RunLogRepository} inserts and updates the rows. */
@Repository
public class StoredRunRepository {

    private static final String SELECT_BY_DEVICE =
            "SELECT runs.* FROM runs JOIN devices USING (player_id) WHERE cookie_hash = ? ";
    private static final String LATEST_FIRST = " ORDER BY last_activity DESC LIMIT ?";
    private static final RowMapper<StoredRun> ROW_MAPPER = (row, number) -> StoredRun.of(row);

    /**
     * The approximate number of rows to delete in one transaction. The number is small because no player's move can be
     * stored while the transaction runs.
     */
    private static final int ROWS_PER_WRITE = 5_000;

    /**
     * The fixed overhead of deleting one run, on top of deleting its log rows. It is an estimate, measured in rows: the
     * run's SQL statement and index updates take about as long as deleting this many log rows.
     */
    private static final int ROWS_PER_RUN = 20;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;
    private final PlayerRepository players;

    StoredRunRepository(JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper, PlayerRepository players) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.players = players;
    }

    public Optional<StoredRun> find(String id) {
        if (!Tokens.isWellFormed(id)) {
            return Optional.empty();
        }
        return db.sql("SELECT * FROM runs WHERE id = ?")
                .param(id)
                .query(ROW_MAPPER)
                .optional();
    }

    /**
     * Returns a stored game so that its replay can be shown. Normally, anyone who has the id may watch.
     *
     * @throws RequestRefusedException if there is no such game, or it is hidden from this browser
     */
    public StoredRun toWatch(String id, Device device) {
        StoredRun storedRun = find(id).orElseThrow(StoredRunRepository::unknown);
        // On a shared computer, the next student could open the previous player's replays from the browser's history.
        // So once a player has signed out of this browser, refuse to show that player's replays here.
        if (players.hasLeft(device, storedRun.playerId())) {
            throw new RequestRefusedException(
                            HttpStatus.FORBIDDEN,
                            "This run belongs to someone who has left this computer, so it does not open here until they return.")
                    .withNextStep("Use a return code", "/return");
        }
        return storedRun;
    }

    /** Returns the "not found" exception for a run that does not exist or that belongs to another player. */
    public static RequestRefusedException unknown() {
        return RequestRefusedException.notFound(
                "There is no such run here. It may have been deleted, or belong to another player."
                        + " If your teacher has removed you from a class, your runs were deleted with your seat.");
    }

    /** Returns at most {@code atMost} of the player's runs, with the most recently played first. */
    public List<StoredRun> recent(Device device, int atMost) {
        return recent(device, 0, atMost);
    }

    /**
     * Lists the player's runs from the most recently played, skips the first {@code skipped}, and returns up to
     * {@code atMost} of the rest.
     */
    public List<StoredRun> recent(Device device, int skipped, int atMost) {
        return db.sql(SELECT_BY_DEVICE + LATEST_FIRST + " OFFSET ?")
                .params(device.hash(), atMost, skipped)
                .query(ROW_MAPPER)
                .list();
    }

    /** Returns all of a player's runs, with the most recently played first. */
    public List<StoredRun> of(String playerId) {
        return db.sql("SELECT * FROM runs WHERE player_id = ? ORDER BY last_activity DESC")
                .param(playerId)
                .query(ROW_MAPPER)
                .list();
    }

    /** Returns the player's most recently played run of the game, among the runs that have not ended. */
    public Optional<StoredRun> current(Device device, Game<?> game) {
        return db.sql(SELECT_BY_DEVICE + "AND game = ? AND status = ?" + LATEST_FIRST)
                .params(device.hash(), game.about().id(), StoredRun.OPEN, 1)
                .query(ROW_MAPPER)
                .optional();
    }

    /**
     * Returns the player's game in progress that matches {@code setup}. If several match, returns the one that was
     * played most recently.
     */
    public Optional<StoredRun> current(Device device, Setup setup) {
        return db.sql(SELECT_BY_DEVICE + "AND game = ? AND seed = ? AND options = ? AND wording = ? AND status = ?"
                        + LATEST_FIRST)
                .params(
                        device.hash(),
                        setup.gameId(),
                        setup.seed(),
                        setup.options().query(),
                        setup.wording().id(),
                        StoredRun.OPEN,
                        1)
                .query(ROW_MAPPER)
                .optional();
    }

    public List<StoredRun> untouchedSince(Instant cutoff, int atMost) {
        return db.sql("SELECT * FROM runs WHERE last_activity < ? LIMIT ?")
                .params(TimeUtils.toMicros(cutoff), atMost)
                .query(ROW_MAPPER)
                .list();
    }

    /** Deletes the runs in several small transactions. Skips any run that has had a move since the caller loaded it. */
    public void delete(List<StoredRun> storedRuns) {
        int from = 0;
        int rows = 0;
        for (int i = 0; i < storedRuns.size(); i++) {
            rows += ROWS_PER_RUN + storedRuns.get(i).turn();
            if (rows >= ROWS_PER_WRITE || i == storedRuns.size() - 1) {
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
