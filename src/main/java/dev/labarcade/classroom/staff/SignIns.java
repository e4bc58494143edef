package dev.labarcade.classroom.staff;

import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The browsers that are signed in as the teacher. They are stored, so they outlast a restart and hold on every server. */
@Repository
class SignIns {

    static final Duration LIFE = Duration.ofDays(30);

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Clock clock;

    SignIns(JdbcClient db, DatabaseWriter writer, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.clock = clock;
    }

    boolean isValid(String cookie) {
        return db.sql("""
                SELECT cookie_hash FROM teacher_sign_ins JOIN teacher_key USING (key_hash)
                WHERE cookie_hash = ? AND expires_at > ?
                """)
                .params(Tokens.hash(cookie), Times.toMicros(clock.instant()))
                .query(String.class)
                .optional()
                .isPresent();
    }

    /** Returns the cookie of the new sign-in. */
    String signIn(String keyHash) {
        String cookie = Tokens.fresh();
        Instant now = clock.instant();
        writer.write(sql -> {
            sql.sql("DELETE FROM teacher_sign_ins WHERE expires_at <= ?")
                    .param(Times.toMicros(now))
                    .update();
            return sql.sql("INSERT INTO teacher_sign_ins (cookie_hash, key_hash, expires_at) VALUES (?, ?, ?)")
                    .params(Tokens.hash(cookie), keyHash, Times.toMicros(now.plus(LIFE)))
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
