package dev.labarcade.classroom;

import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.Writer;
import dev.labarcade.system.web.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The browsers that are signed in as the teacher. They are stored, so they outlast a restart and hold on every server. */
@Repository
class SignIns {

    private static final String COOKIE = "arcade_teacher";
    private static final Duration LIFE = Duration.ofDays(30);

    private final JdbcClient db;
    private final Writer writer;
    private final Clock clock;

    SignIns(JdbcClient db, Writer writer, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.clock = clock;
    }

    boolean isSignedIn(HttpServletRequest request) {
        return Cookies.tokens(request, COOKIE).stream().anyMatch(this::isValid);
    }

    /** Whether the browser takes itself to be signed in, as it does when it sends "Sign out" a second time. */
    boolean hasCookie(HttpServletRequest request) {
        return !Cookies.tokens(request, COOKIE).isEmpty();
    }

    private boolean isValid(String cookie) {
        return db.sql("""
                SELECT cookie_hash FROM teacher_sign_ins JOIN teacher_key USING (key_hash)
                WHERE cookie_hash = ? AND expires_at > ?
                """)
                .params(Tokens.hash(cookie), Times.toMicros(clock.instant()))
                .query(String.class)
                .optional()
                .isPresent();
    }

    void signIn(String keyHash, HttpServletRequest request, HttpServletResponse response) {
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
        Cookies.set(request, response, COOKIE, cookie, LIFE);
    }

    void signOut(HttpServletRequest request, HttpServletResponse response) {
        Cookies.tokens(request, COOKIE).stream()
                .filter(this::isValid)
                .forEach(cookie -> writer.write(sql -> sql.sql("DELETE FROM teacher_sign_ins WHERE cookie_hash = ?")
                        .param(Tokens.hash(cookie))
                        .update()));
        Cookies.set(request, response, COOKIE, "", Duration.ZERO);
    }
}
