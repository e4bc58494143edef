package dev.labarcade.classroom;

import dev.labarcade.play.Device;
import dev.labarcade.play.Players;
import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.Writer;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The seats of all classes. */
@Repository
class Seats {

    /** Well below the number of aliases, so that a free one is always found quickly. */
    static final int MAX_IN_A_CLASS = 1_000;

    private static final RowMapper<Seat> SEAT = (row, number) -> Seat.of(row);

    private final JdbcClient db;
    private final Writer writer;
    private final Players players;
    private final Clock clock;

    Seats(JdbcClient db, Writer writer, Players players, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.players = players;
        this.clock = clock;
    }

    enum Joining {
        SEATED,
        LOCKED,
        FULL,
        DELETED
    }

    Optional<Seat> of(Device device) {
        return of(db, device);
    }

    private static Optional<Seat> of(JdbcClient sql, Device device) {
        return sql.sql("SELECT seats.* FROM seats JOIN devices USING (player_id) WHERE cookie_hash = ?")
                .param(device.hash())
                .query(SEAT)
                .optional();
    }

    Optional<Seat> find(Classroom classroom, String playerId) {
        return db.sql("SELECT * FROM seats WHERE class_code = ? AND player_id = ?")
                .params(classroom.code(), playerId)
                .query(SEAT)
                .optional();
    }

    Optional<Seat> withReturnCode(String code) {
        return db.sql("SELECT * FROM seats WHERE return_hash = ?")
                .param(Tokens.hash(code))
                .query(SEAT)
                .optional();
    }

    /** Seats the device as a fresh player, unless it has a seat in this class already. */
    Joining join(Device device, String code) {
        return writer.write(sql -> {
            Optional<Classroom> classroom = Classrooms.hold(sql, code);
            if (classroom.isEmpty()) {
                return Joining.DELETED;
            }
            if (of(sql, device).filter(seat -> seat.classCode().equals(code)).isPresent()) {
                return Joining.SEATED;
            }
            return classroom.get().locked() ? Joining.LOCKED : addSeat(sql, device, code);
        });
    }

    private Joining addSeat(JdbcClient sql, Device device, String code) {
        Set<String> taken = sql.sql("SELECT alias FROM seats WHERE class_code = ?")
                .param(code)
                .query(String.class)
                .set();
        if (taken.size() >= MAX_IN_A_CLASS) {
            return Joining.FULL;
        }
        String alias = Stream.generate(Aliases::random)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
        String playerId = players.createKept(sql);
        sql.sql("INSERT INTO seats (player_id, class_code, alias, label, return_hash) VALUES (?, ?, ?, '', ?)")
                .params(playerId, code, alias, Tokens.hash(Codes.firstReturnCode(device, playerId)))
                .update();
        players.point(sql, device, playerId);
        return Joining.SEATED;
    }

    /** Has one more device stand for the seat's player. */
    void resume(Seat seat, Device device) {
        writer.write(sql -> players.point(sql, device, seat.playerId()));
    }

    void leave(Device device) {
        if (players.find(device).isPresent()) {
            writer.write(sql -> players.forget(sql, device));
        }
    }

    void setHand(Seat seat, boolean up) {
        if (up != seat.handIsUp()) {
            set(seat, "hand_since", up ? Times.toMicros(clock.instant()) : null);
        }
    }

    void setLabel(Seat seat, String label) {
        set(seat, "label", label);
    }

    /** Returns the new code, which is not kept. */
    String reissueReturnCode(Seat seat) {
        String code = Codes.random(Codes.RETURN_LENGTH);
        set(seat, "return_hash", Tokens.hash(code));
        return code;
    }

    private void set(Seat seat, String column, @Nullable Object value) {
        writer.write(sql -> sql.sql("UPDATE seats SET " + column + " = ? WHERE player_id = ?")
                .param(value)
                .param(seat.playerId())
                .update());
    }

    /** Deletes the seat, with its player and all that they have stored. */
    void remove(Seat seat) {
        writer.write(sql -> players.delete(sql, seat.playerId()));
    }
}
