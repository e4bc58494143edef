package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.DuplicateSubmitGuard;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.DeletedDataWiper;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores the students of each class, one {@link Seat} per student. Also stores which students are signed in on each
 * browser.
 */
@Repository
public class SeatRepository {

    /**
     * The maximum number of students in a class. It is well below the number of possible aliases, so picking aliases at
     * random soon finds an unused one.
     */
    static final int MAX_IN_A_CLASS = 1_000;

    /**
     * The SQL that selects seats. Each column is renamed to match a component of {@link Seat} exactly, such as
     * {@code playerId} for {@code player_id}. Without the renaming, Spring throws and catches an exception for each
     * mismatched column of each row, which is slow for a large class.
     */
    private static final String SELECT_SEATS = """
            SELECT player_id AS playerId, class_code AS classCode, alias, label, return_hash AS returnHash,
                hand_since AS handSince, file_ending AS fileEnding
            FROM seats
            """;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;
    private final PlayerRepository players;
    private final Clock clock;

    SeatRepository(
            JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper, PlayerRepository players, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.players = players;
        this.clock = clock;
    }

    enum JoinResult {
        SEATED,
        LOCKED,
        FULL,
        DELETED
    }

    public Optional<Seat> of(Device device) {
        return of(db, device);
    }

    private static Optional<Seat> of(JdbcClient sql, Device device) {
        return sql.sql(SELECT_SEATS + "JOIN devices USING (player_id) WHERE cookie_hash = ?")
                .param(device.hash())
                .query(Seat.class)
                .optional();
    }

    /**
     * Finds the student who is signed in to a class on this device. The student is found even if the device has since
     * switched to another class.
     *
     * @param code the code of the class
     */
    Optional<Seat> heldIn(String code, Device device) {
        return heldIn(db, code, device);
    }

    private static Optional<Seat> heldIn(JdbcClient sql, String code, Device device) {
        return sql.sql(SELECT_SEATS
                        + "JOIN device_seats USING (player_id, class_code) WHERE class_code = ? AND cookie_hash = ?")
                .params(code, device.hash())
                .query(Seat.class)
                .optional();
    }

    public List<Seat> in(Classroom classroom) {
        return db.sql(SELECT_SEATS + "WHERE class_code = ? ORDER BY alias")
                .param(classroom.code())
                .query(Seat.class)
                .list();
    }

    public Optional<Seat> ofPlayer(String playerId) {
        if (!Tokens.isWellFormed(playerId)) {
            return Optional.empty();
        }
        return db.sql(SELECT_SEATS + "WHERE player_id = ?")
                .param(playerId)
                .query(Seat.class)
                .optional();
    }

    public Optional<Seat> find(Classroom classroom, String playerId) {
        return ofPlayer(playerId).filter(seat -> seat.classCode().equals(classroom.code()));
    }

    /**
     * Returns a student's seat (their place in a class), or empty if the player id or secret key is wrong. Both values
     * come from the URL to which the checker posts that student's reports.
     */
    public Optional<Seat> withReportLink(String playerId, String key) {
        return ofPlayer(playerId).filter(seat -> seat.hasReportKey(key));
    }

    Optional<Seat> withReturnCode(String code) {
        return db.sql(SELECT_SEATS + "WHERE return_hash = ?")
                .param(Tokens.hash(code))
                .query(Seat.class)
                .optional();
    }

    /**
     * Joins the device to the class with this code. If the device has joined this class before, it returns to the same
     * seat (a student's place in the class). Otherwise a new seat and a new player are created.
     */
    JoinResult join(Device device, String code) {
        return writer.write(sql -> {
            Optional<Classroom> classroom = ClassroomRepository.findForUpdate(sql, code);
            if (classroom.isEmpty()) {
                return JoinResult.DELETED;
            }
            Optional<Seat> held = heldIn(sql, code, device);
            if (held.isPresent()) {
                return sit(sql, device, code, held.get().playerId());
            }
            return classroom.get().locked() ? JoinResult.LOCKED : addSeat(sql, device, code);
        });
    }

    private JoinResult addSeat(JdbcClient sql, Device device, String code) {
        Set<String> taken = sql.sql("SELECT alias FROM seats WHERE class_code = ?")
                .param(code)
                .query(String.class)
                .set();
        if (taken.size() >= MAX_IN_A_CLASS) {
            return JoinResult.FULL;
        }
        String alias = AliasGenerator.random();
        while (taken.contains(alias)) {
            alias = AliasGenerator.random();
        }
        String playerId = players.createKept(sql);
        sql.sql("INSERT INTO seats (player_id, class_code, alias, label, return_hash) VALUES (?, ?, ?, '', ?)")
                .params(playerId, code, alias, Tokens.hash(AccessCodes.firstReturnCode(device, playerId)))
                .update();
        return sit(sql, device, code, playerId);
    }

    /**
     * Signs the device in as the given student. If a different student was signed in on the device, cancels that
     * student's request for help.
     */
    private JoinResult sit(JdbcClient sql, Device device, String code, String playerId) {
        Optional<Seat> previous = of(sql, device);
        if (previous.isPresent() && !previous.get().playerId().equals(playerId)) {
            lowerHand(sql, previous.get());
        }
        players.link(sql, device, playerId);
        sql.sql("""
                INSERT INTO device_seats (cookie_hash, class_code, player_id) VALUES (?, ?, ?)
                ON CONFLICT (cookie_hash, class_code) DO UPDATE SET player_id = excluded.player_id
                """).params(device.hash(), code, playerId).update();
        return JoinResult.SEATED;
    }

    private static void lowerHand(JdbcClient sql, Seat seat) {
        sql.sql("UPDATE seats SET hand_since = NULL WHERE player_id = ?")
                .param(seat.playerId())
                .update();
    }

    /** Signs this device in as an existing student. The student stays signed in on any other devices. */
    void resume(Seat seat, Device device) {
        writer.write(sql -> sit(sql, device, seat.classCode(), seat.playerId()));
    }

    /** Signs the device out of every class that it has joined. */
    void leave(Device device) {
        writer.write(sql -> {
            of(sql, device).ifPresent(seat -> lowerHand(sql, seat));
            sql.sql("DELETE FROM device_seats WHERE cookie_hash = ? RETURNING player_id")
                    .param(device.hash())
                    .query(String.class)
                    .list()
                    .forEach(playerId -> players.noteDeparture(sql, device, playerId));
            // Unlink the browser from its player, so that the next person at this computer cannot see that player's
            // games. As a side effect, a player who never joined a class has no way to get their games back.
            return players.leave(sql, device);
        });
    }

    public void setHand(Seat seat, boolean up) {
        if (up != seat.handIsUp()) {
            set(seat, "hand_since", up ? TimeUtils.toMicros(clock.instant()) : null);
        }
    }

    public void setFileEnding(Seat seat, String ending) {
        set(seat, "file_ending", ending);
    }

    public void setLabel(Seat seat, String label) {
        set(seat, "label", label);
    }

    /**
     * Replaces the secret code that a student types to sign back in to the class. Does nothing if the given code has
     * been issued before, so that a resubmitted form cannot restore an old code.
     */
    public void setReturnCode(Seat seat, String code) {
        String hash = Tokens.hash(code);
        DuplicateSubmitGuard.writeOnce(
                writer,
                hash,
                sql -> sql.sql("UPDATE seats SET return_hash = ? WHERE player_id = ?")
                        .params(hash, seat.playerId())
                        .update());
    }

    private void set(Seat seat, String column, @Nullable Object value) {
        writer.write(sql -> sql.sql("UPDATE seats SET " + column + " = ? WHERE player_id = ?")
                .param(value)
                .param(seat.playerId())
                .update());
    }

    /** Deletes the seat, its player and all of that player's data. */
    public void remove(Seat seat) {
        writer.write(sql -> players.delete(sql, seat.playerId()));
        wiper.wipe();
    }
}
