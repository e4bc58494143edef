package dev.labarcade.classroom.staff;

import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the sign-ins of staff in the database, so that a sign-in survives a restart and works on every server. */
@Repository
public class StaffSessionRepository {

    static final Duration LIFETIME = Duration.ofDays(30);

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Clock clock;

    StaffSessionRepository(JdbcClient db, DatabaseWriter writer, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.clock = clock;
    }

    /**
     * Returns the member of staff who signed in with this cookie. Staff sign in with a key, and the sign-in is valid
     * only while that key is still stored. So revoking a key immediately signs out everyone who used it.
     */
    Optional<StaffMember> memberOf(String cookie) {
        return db.sql("""
                SELECT id, name FROM teacher_sign_ins LEFT JOIN colleagues USING (key_hash)
                WHERE cookie_hash = ? AND expires_at > ?
                  AND (id IS NOT NULL OR key_hash IN (SELECT key_hash FROM teacher_key))
                """)
                .params(Tokens.hash(cookie), TimeUtils.toMicros(clock.instant()))
                .query((row, number) -> row.getString("id") == null
                        ? StaffMember.INSTALLATION
                        : new StaffMember(row.getString("id"), row.getString("name")))
                .optional();
    }

    boolean isValid(String cookie) {
        return memberOf(cookie).isPresent();
    }

    /** Stores a new sign-in, and returns the value for its cookie. Expired sign-ins are deleted at the same time. */
    String signIn(String keyHash) {
        String cookie = Tokens.fresh();
        Instant now = clock.instant();
        writer.write(sql -> {
            sql.sql("DELETE FROM teacher_sign_ins WHERE expires_at <= ?")
                    .param(TimeUtils.toMicros(now))
                    .update();
            return sql.sql("INSERT INTO teacher_sign_ins (cookie_hash, key_hash, expires_at) VALUES (?, ?, ?)")
                    .params(Tokens.hash(cookie), keyHash, TimeUtils.toMicros(now.plus(LIFETIME)))
                    .update();
        });
        return cookie;
    }

    void signOut(String cookie) {
        writer.write(sql -> sql.sql("DELETE FROM teacher_sign_ins WHERE cookie_hash = ?")
                .param(Tokens.hash(cookie))
                .update());
    }
}
