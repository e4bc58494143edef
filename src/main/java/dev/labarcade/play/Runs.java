package dev.labarcade.play;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.Writer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds and deletes stored runs by their heads. {@link MoveLog} makes and moves them. */
@Repository
public class Runs {

    private static final String OF_DEVICE =
            "SELECT runs.* FROM runs JOIN devices USING (player_id) WHERE cookie_hash = ? ";
    private static final String LATEST = " ORDER BY last_activity DESC LIMIT ?";
    private static final RowMapper<RunHead> HEAD = (row, number) -> RunHead.of(row);

    /** Deleting holds up everyone's moves, so one write deletes about this many rows at most. */
    private static final int ROWS_A_WRITE = 5_000;

    /** A head counts as this many rows, for its indexes and its own statement. */
    private static final int ROWS_A_HEAD = 20;

    private final JdbcClient db;
    private final Writer writer;

    Runs(JdbcClient db, Writer writer) {
        this.db = db;
        this.writer = writer;
    }

    public Optional<RunHead> find(String id) {
        return Tokens.isWellFormed(id)
                ? db.sql("SELECT * FROM runs WHERE id = ?")
                        .param(id)
                        .query(HEAD)
                        .optional()
                : Optional.empty();
    }

    public static Refusal unknown() {
        return Refusal.notFound("There is no such run here. It may have been deleted, or belong to another player.");
    }

    /** The player's runs, the last one moved in first. */
    public List<RunHead> recent(Device device, int atMost) {
        return db.sql(OF_DEVICE + LATEST)
                .params(device.hash(), atMost)
                .query(HEAD)
                .list();
    }

    /** The player's unfinished run of this game that was last moved in. */
    Optional<RunHead> current(Device device, Game<?> game) {
        return db.sql(OF_DEVICE + "AND game = ? AND status = ?" + LATEST)
                .params(device.hash(), game.about().id(), RunHead.OPEN, 1)
                .query(HEAD)
                .optional();
    }

    /** The same, among the runs with this seed and these options. */
    Optional<RunHead> current(Device device, Setup setup) {
        return db.sql(OF_DEVICE + "AND game = ? AND seed = ? AND options = ? AND status = ?" + LATEST)
                .params(
                        device.hash(),
                        setup.gameId(),
                        setup.seed(),
                        setup.options().query(),
                        RunHead.OPEN,
                        1)
                .query(HEAD)
                .optional();
    }

    List<RunHead> untouchedSince(Instant cutoff, int atMost) {
        return db.sql("SELECT * FROM runs WHERE last_activity < ? LIMIT ?")
                .params(Times.toMicros(cutoff), atMost)
                .query(HEAD)
                .list();
    }

    /** Deletes these runs, a few to a write, sparing any that has moved since its head was read. */
    public void delete(List<RunHead> heads) {
        int from = 0;
        int rows = 0;
        for (int i = 0; i < heads.size(); i++) {
            rows += ROWS_A_HEAD + heads.get(i).turn();
            if (rows >= ROWS_A_WRITE || i == heads.size() - 1) {
                deleteTogether(heads.subList(from, i + 1));
                from = i + 1;
                rows = 0;
            }
        }
    }

    private void deleteTogether(List<RunHead> heads) {
        writer.write(sql -> heads.stream()
                .mapToInt(head -> sql.sql("DELETE FROM runs WHERE id = ? AND turn = ?")
                        .params(head.id(), head.turn())
                        .update())
                .sum());
    }
}
